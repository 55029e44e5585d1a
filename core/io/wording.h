#pragma once

#include "core/model/level.h"

#include <QString>

class QLocale;

namespace bw {

/// In the user's language.
QString worded(const Message& message);

/// The message after what is known of its place: "two.json, level 2, line 7: ...".
QString worded(const Diagnostic& diagnostic, const QString& file = {});

/// One move for people to read: "A RD" or "R".
QString moveText(const Level& level, const Move& move);

/// The title, the length and the numbered moves, ready for the clipboard.
QString solutionText(const Level& level, std::span<const Move> moves, Metric metric);

/// "81 moves", "90 slides" or "116 steps".
QString lengthText(Length length, Metric metric);

/// The text with each control character made visible, so that a terminal does not act on it.
QString withoutControls(QString text);

/// Makes the application speak the locale's language, in place of the one installed before.
/// False if that is English or there is no translation, in which case it speaks English.
bool installTranslation(const QLocale& locale);

} // namespace bw
