#pragma once

#include <QString>

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QWidget;

// The parts that inspectors are made of.
namespace bw {

class Document;

using TextEdit = std::function<void(const std::string&)>;

/// Each key press reaches the document at once, and a run of them is one undo step.
QLineEdit* makeLineField(Document& document, TextEdit apply);
QPlainTextEdit* makeNotesField(Document& document, TextEdit apply);
/// Leaves the text cursor alone if the field already says so.
void showText(QLineEdit& field, const std::string& text);
void showText(QPlainTextEdit& field, const std::string& text);

/// `apply` hears only of the user's changes.
QComboBox* makeChoiceField(const QStringList& names, std::function<void(int)> apply);
QSpinBox* makeNumberField(const QString& accessibleName, std::function<void()> apply);
void showNumber(QSpinBox& field, int value, int least, int most);

/// Adds any heading and a form beneath it to a widget with a box layout. Hide the form's parent to hide both.
QFormLayout* addSection(QWidget& panel, const QString& heading);
/// Makes the fields of all a panel's sections begin in one column.
void alignLabels(QWidget& panel);

} // namespace bw
