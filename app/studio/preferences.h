#pragma once

#include "editor/base/jobs/solver_settings.h"
#include "editor/base/style/appearance.h"

#include <QSettings>

namespace bw {

/// What the studio remembers from one run to the next.
class Preferences {
public:
    /// A locale's name, or empty to follow the system.
    QString language() const;
    void setLanguage(const QString& locale);

    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    SolverLimits limits() const;
    void setLimits(const SolverLimits& limits);

    /// Newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    /// The saved state of some part of the window.
    QByteArray layout(const QString& part) const;
    void setLayout(const QString& part, const QByteArray& state);

private:
    QSettings m_store;
};

} // namespace bw
