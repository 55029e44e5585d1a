#pragma once

#include "core/model/level.h"

#include <QString>
#include <QStringList>

class QLocale;

namespace bw {

/// In the user's language.
QString worded(const Message& message);

/// The message after what is known of its place: "two.json, level 2, line 7: ...".
QString worded(const Diagnostic& diagnostic, const QString& file = {});

/// One move for people to read: "A RD" or "R".
QString moveText(const Level& level, const Move& move);

/// "81 moves", "90 slides" or "116 steps".
QString lengthText(Length length, Metric metric);

/// The text with each control character made visible, so that a terminal does not act on it.
QString withoutControls(QString text);

/// Makes the application and Qt speak the first of the locale's languages that it can, in place of the one
/// installed before. False if that is English.
bool installTranslation(const QLocale& locale);

/// The code of the language that the application speaks, such as "zh"; empty for English.
std::string spokenLanguage();

/// Whole sentences, one after another. Chinese has no space between them.
QString sentences(QStringList each);

} // namespace bw
