#pragma once

#include <QString>

namespace bw::testing {

/// A file of the project, by its path from the top folder.
QString sourcePath(const QString& relative);

/// A built program, by its name.
QString programPath(const QString& name);

} // namespace bw::testing
