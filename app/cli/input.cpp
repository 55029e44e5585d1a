#include "app/cli/input.h"

#include "app/cli/picture_input.h"
#include "core/api/answers.h"
#include "core/file/level_file.h"
#include "core/io/pack_file.h"
#include "core/io/reading.h"
#include "core/io/wording.h"
#include "core/platform/memory_limit.h"
#include "editor/picture/pixels.h"

#include <QRegularExpression>

#include <limits>
#include <set>

namespace bw::cli {
namespace {

/// More than this for one level would only bury the first.
constexpr unsigned mostProblemsTold = 50;

void tellProblems(const Diagnostics& problems, const QString& file, Console& console) {
    const Diagnostic* blocker = firstBlocker(problems);
    std::size_t told = 0;
    for (const Diagnostic& problem : problems)
        if (told < mostProblemsTold || &problem == blocker) {
            console.tell(problem, file);
            ++told;
        }
    if (told < problems.size())
        console.tell(Cli::tr("Further problems, not shown: %1").arg(problems.size() - told));
}

std::vector<std::string> formatKeys() {
    std::vector<std::string> keys;
    for (const FormatInfo& format : knownFormats())
        keys.emplace_back(format.key);
    return keys;
}

QString qStringOf(std::string_view text) {
    return QString::fromUtf8(text);
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
    ReadOptions options{{"format", formatNamedBy(arguments, "format")}};
    for (const ReadOption& option : readOptionsOf())
        options.set(option.name, arguments.text(std::string(option.name).c_str()).toStdString());
    return options;
}

/// As it can be typed in any shell.
QString optionsText(const ReadOptions& options) {
    static const QRegularExpression plain(QStringLiteral("^[-\\w=,.]*$"));
    QStringList words;
    for (const auto& [name, value] : options.values()) {
        const QString text = qStringOf(value);
        const QChar quote =
            text.contains(u'$') || text.contains(u'`') || text.contains(u'!') || text.contains(u'"') ? u'\''
                                                                                                     : u'"';
        words << "--" + qStringOf(name) << (text.contains(plain) ? text : quote + text + quote);
    }
    return words.join(u' ');
}

void tellAdvice(const Advice& advice, Console& console) {
    const auto listOf = [](const std::vector<std::string>& marks) {
        QStringList names;
        for (const std::string& mark : marks)
            names << qStringOf(nameOfMark(mark));
        return names.join(u' ');
    };
    QStringList lines;
    if (!advice.marks.empty())
        lines << Cli::tr("Marks found, whose roles --legend can give: %1").arg(listOf(advice.marks));
    const auto givesLayout = [](const ReadOptions& choice) {
        return choice.has("legend") || choice.has("columns");
    };
    if (!advice.columns.empty() &&
        (advice.choices.empty() || std::ranges::any_of(advice.choices, givesLayout)))
        lines << Cli::tr("Columns found, which --columns can name if this is a list of vehicles: %1")
                     .arg(listOf(advice.columns));
    for (const ReadOptions& choice : advice.choices)
        lines << Cli::tr("Try: %1").arg(optionsText(choice));
    for (const QString& line : lines)
        console.tell(QStringLiteral("  ") + line);
}

/// Enough to tell a picture by, or all of one.
Result<std::string> openingOf(const ByteSource& source) {
    try {
        const std::string opening = bytesOf(source, {}, 4);
        return picture::isPicture(opening) ? bytesOf(source, opening) : opening;
    } catch (Refusal& refusal) {
        return std::move(refusal.diagnostic);
    }
}

ByteSource joinedSource(std::string_view opening, const ByteSource& rest) {
    return [first = sourceOfBytes(opening), &rest](std::span<char> buffer) {
        const std::size_t count = first(buffer);
        return count > 0 ? count : rest(buffer);
    };
}

FileSummary readFile(const QString& file, const Arguments& arguments, Console& console,
                     const std::function<void(InputLevel)>& visit) {
    const ReadOptions options = readOptionsFrom(arguments);
    const std::optional<std::int64_t> wanted = arguments.integer("level", 1, std::numeric_limits<int>::max());
    int count = 0;
    std::set<std::string> said;
    const auto take = [&](const Entry& entry) {
        count = entry.number;
        if (wanted && wanted != count)
            return true;
        // What holds for a whole collection is said once, with the first level that it holds for.
        for (const Message& assumption : entry.guesswork.assumptions)
            if (!firstBlocker(entry.diagnostics) && said.insert(assumption.english()).second)
                console.tell(Diagnostic{assumption, Severity::Warning, {count, entry.line}}, file);
        visit({file, count, entry.title, entry.level, entry.problems(), entry.guesswork.assumptions,
               entry.advice});
        return wanted != count && !console.isBroken();
    };

    FileSummary summary;
    const Result<ByteSource> source = file == u'-' ? sourceOfStandardInput() : sourceOfFile(file);
    const Result<std::string> opening = source ? openingOf(*source) : source.failure();
    if (!opening) {
        summary.diagnostics.push_back(opening.failure());
    } else if (!picture::isPicture(*opening)) {
        summary = readLevels(joinedSource(*opening, *source), options, take);
    } else if (Result<InputLevel> level = levelInPicture(*opening, file, arguments, console)) {
        count = 1;
        if (wanted.value_or(count) == count)
            visit(std::move(*level));
    } else {
        summary.diagnostics.push_back(level.failure());
    }
    if (wanted > count && !firstBlocker(summary.diagnostics))
        summary.diagnostics.push_back(
            error(phrase("no-such-level", "There is no level %1: the last is %2.").with(*wanted, count)));

    tellProblems(summary.diagnostics, file, console);
    tellAdvice(summary.advice, console);
    if (const Diagnostic* blocker = firstBlocker(summary.diagnostics))
        console.raise(std::string_view(blocker->message.code) == "read-out-of-memory" ? Outcome::Limit
                                                                                      : Outcome::BadInput);
    return summary;
}

} // namespace

Options inputOptions() {
    Options options{{"format", "FORMAT",
                     Cli::tr("Read the input as this format, not by its content: %1.")
                         .arg(qStringOf(joined(formatKeys(), ", ")))}};
    for (const ReadOption& option : readOptionsOf()) {
        QStringList values;
        for (const ReadOption::Choice& choice : option.choices)
            values << qStringOf(choice.value);
        const QString help = worded(option.help);
        options << Option{qStringOf(option.name), qStringOf(option.valueName),
                          values.size() > 2 ? Cli::tr("%1 Such as: %2.").arg(help, values.join(", ")) : help};
    }
    return options << cornersOption()
                   << Option{"level", "N", Cli::tr("Take only this level of the pack, counted from 1.")};
}

std::string formatNamedBy(const Arguments& arguments, const char* option) {
    const std::optional<std::size_t> index = arguments.choice(option, formatKeys());
    return index ? std::string(knownFormats()[*index].key) : std::string();
}

QString InputLevel::heading() const {
    const QString place = file == u'-' ? Cli::tr("Level %1").arg(number)
                                       : Cli::tr("%1, level %2").arg(file, QString::number(number));
    return title.empty() ? place : QStringLiteral("%1 (%2)").arg(place, QString::fromStdString(title));
}

json::Object InputLevel::jsonLine() const {
    json::Object line;
    line.add("file", json::text(file.toStdString()))
        .add("level", json::number(number))
        .add("title", json::text(title));
    if (!assumptions.empty())
        line.add("assumed", json::list(json::each(assumptions, [](const Message& assumption) {
                     return json::text(spoken(assumption));
                 })));
    return line;
}

void forEachLevel(const Arguments& arguments, Console& console,
                  const std::function<void(InputLevel)>& visit) {
    for (const QString& file : arguments.files())
        readFile(file, arguments, console, visit);
}

bool admit(const InputLevel& input, Console& console) {
    tellProblems(input.problems, input.file, console);
    tellAdvice(input.advice, console);
    if (input.blocker())
        console.raise(Outcome::BadInput);
    return !input.blocker();
}

bool admitUnfinished(const InputLevel& input, Console& console) {
    if (input.blocker() && input.blocker()->severity == Severity::Error)
        return admit(input, console);
    tellProblems(input.problems, input.file, console);
    return true;
}

std::string spoken(const Message& message) {
    return worded(message).toStdString();
}

void addReason(json::Object& line, const Diagnostic& reason) {
    bw::addReason(line, reason, spoken);
}

json::Object invalidLine(const InputLevel& input) {
    json::Object line = input.jsonLine();
    addReason(line.addText("status", "invalid").add("length", "null"), *input.blocker());
    return line;
}

Pack InputPack::pack() const {
    Pack whole{file.description, {}, file.extras};
    for (const InputLevel& input : levels)
        whole.levels.push_back(input.level ? input.level : standInFor(input.title, {}));
    return whole;
}

std::optional<InputPack> readWholePack(const Arguments& arguments, Console& console) {
    const QString file = arguments.files().front();
    InputPack input;
    input.file = readFile(file, arguments, console, [&](InputLevel level) {
        if (!input.levels.empty())
            platform::requireRoom(mebibyte +
                                  (level.level ? 2 * level.level->size().area() : 0)); // For the next level.
        input.levels.push_back(std::move(level));
    });
    if (firstBlocker(input.file.diagnostics))
        return std::nullopt;
    if (input.levels.empty()) {
        console.fail(error(phrase("no-levels", "The input holds no level.")), file);
        return std::nullopt;
    }
    return input;
}

} // namespace bw::cli
