#include "core/file/json_syntax.h"
#include "core/file/refusal.h"
#include "core/file/text.h"
#include "core/io/tiled_element.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

// A map's XML form.
namespace bw::tiled {
namespace {

class TmxParser {
public:
    explicit TmxParser(std::string_view text) {
        // XML allows nothing before its declaration, and a pasted text may well have blank lines.
        const std::size_t start = text.find('<');
        m_linesBefore = int(std::ranges::count(text.substr(0, start), '\n'));
        m_xml.addData(QString::fromUtf8(QByteArrayView(text.substr(start))));
        m_xml.setNamespaceProcessing(false);
    }

    Element map() {
        Element map;
        if (m_xml.readNextStartElement())
            map = element(0);
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError())
            refuse(
                phrase("bad-xml", "This is not well-formed XML: %1").with(m_xml.errorString().toStdString()),
                line());
        if (map.tag != "map")
            refuse(phrase("xml-not-a-map", "This XML is not a Tiled map."), map.line);
        return map;
    }

private:
    int line() const { return m_linesBefore + int(m_xml.lineNumber()); }

    Element element(int depth) {
        if (depth > json::maxDepth)
            refuse(phrase("xml-too-deep", "The XML is nested more than %1 deep.").with(json::maxDepth),
                   line());
        Element read{.tag = m_xml.qualifiedName().toUtf8().toStdString(), .line = line()};
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            read.attributes.push_back(
                {attribute.qualifiedName().toUtf8().toStdString(), attribute.value().toUtf8().toStdString()});
        bool hasElements = false;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            hasElements = hasElements || m_xml.isStartElement();
            if (m_xml.isStartElement())
                adopt(read, element(depth + 1));
            else if (m_xml.isCharacters() && !(hasElements && m_xml.isWhitespace()))
                read.content += m_xml.text().toUtf8().toStdString();
        }
        if (hasElements || read.tag == "data" || read.tag == "objectgroup" || read.tag == "group")
            read.content = std::string(trimmed(read.content));
        return read;
    }

    static void adopt(Element& parent, Element child) {
        if (child.tag == "properties") {
            std::ranges::move(child.children, std::back_inserter(parent.children));
        } else if (parent.tag == "data" && child.tag == "tile") {
            parent.content += (child.find("gid") ? child.text("gid") : "0") + ',';
        } else if (parent.tag == "layer" && child.tag == "data") {
            parent.content = std::move(child.content);
            for (const Attribute& attribute : child.attributes)
                parent.setText(attribute.name, attribute.value);
        } else {
            parent.children.push_back(std::move(child));
        }
    }

    QXmlStreamReader m_xml;
    int m_linesBefore = 0;
};

void writeAttribute(QXmlStreamWriter& xml, const Attribute& attribute) {
    // Only a property spells a flag out.
    const bool isDigit = attribute.isJson && attribute.name != "value" &&
                         (attribute.value == "true" || attribute.value == "false");
    xml.writeAttribute(QString::fromStdString(attribute.name),
                       isDigit ? QString::number(int(attribute.value == "true"))
                               : QString::fromStdString(attribute.value));
}

void writeData(QXmlStreamWriter& xml, const Element& layer) {
    const bool isBase64 = layer.text("encoding") == "base64";
    xml.writeStartElement("data");
    xml.writeAttribute("encoding", isBase64 ? "base64" : "csv");
    if (const Attribute* compression = layer.find("compression"))
        writeAttribute(xml, *compression);
    xml.writeCharacters(
        QString::fromStdString('\n' + (isBase64 ? layer.content : joined(csvRowsOf(layer), ",\n")) + '\n'));
    xml.writeEndElement();
}

void writeElement(QXmlStreamWriter& xml, const Element& element) {
    const bool hasTiles = element.tag == "layer";
    xml.writeStartElement(QString::fromStdString(element.tag));
    for (const Attribute& attribute : element.attributes)
        if (!hasTiles || (attribute.name != "encoding" && attribute.name != "compression"))
            writeAttribute(xml, attribute);
    if (element.child("property")) {
        xml.writeStartElement("properties");
        for (const Element& child : element.children)
            if (child.tag == "property")
                writeElement(xml, child);
        xml.writeEndElement();
    }
    for (const Element& child : element.children)
        if (child.tag != "property")
            writeElement(xml, child);
    if (hasTiles)
        writeData(xml, element);
    else if (!element.content.empty())
        xml.writeCharacters(QString::fromStdString(element.content));
    xml.writeEndElement();
}

} // namespace

Element parseTmx(std::string_view text) {
    return TmxParser(text).map();
}

std::string tmxText(const Element& map) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeElement(xml, map);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace bw::tiled
