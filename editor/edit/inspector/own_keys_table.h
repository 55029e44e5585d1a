#pragma once

#include "core/model/extras.h"

#include <QCoreApplication>
#include <QTableWidget>

#include <functional>

namespace bw {

/// Shows the keys of an object that Blockwright does not know, with a blank row for adding one.
/// A value is JSON if it reads as JSON, and otherwise text. Emptying a key removes it.
class OwnKeysTable : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(bw::OwnKeysTable)

public:
    OwnKeysTable(const QString& accessibleName, std::function<void(const Extras&)> apply);

    void showKeys(const Extras& extras);

private:
    void fill();
    void takeRow(int row);

    std::function<void(const Extras&)> m_apply;
    Extras m_extras;
};

} // namespace bw
