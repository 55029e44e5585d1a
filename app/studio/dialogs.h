#pragma once

#include "editor/base/jobs/solver_settings.h"
#include "editor/document/recovery.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace bw {

enum class Mode : std::uint8_t;

/// A message box whose words are never read as markup.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& explanation,
                 StandardButtons buttons = Ok);
};

/// The studio's small modal dialogs.
struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(bw::Dialogs)

public:
    static std::optional<SolverLimits> askForLimits(QWidget* parent, const SolverLimits& limits);
    /// The work to restore, if any. What the user discards is deleted; the rest is offered again.
    static std::optional<Recovery::Orphan> offerOrphans(QWidget* parent,
                                                        std::vector<Recovery::Orphan> orphans);
    static void showKeys(QWidget* parent, Mode mode);
    static void showAbout(QWidget* parent);
};

} // namespace bw
