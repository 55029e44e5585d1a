#pragma once

#include "core/model/level.h"

#include <QListWidget>

namespace bw {

/// Things to choose from, as pictures that fill the width.
class CardList : public QListWidget {
public:
    explicit CardList(const QString& accessibleName);

    void addCard(const QString& title, const QString& detail, const LevelPtr& level);
    void addCard(const QString& title, const QString& detail, const QIcon& icon);

private:
    void addCard(const QString& title, const QString& detail, const QImage& picture);
};

} // namespace bw
