#include "app/studio/preferences.h"

namespace bw {

QString Preferences::language() const {
    return m_store.value("language").toString();
}

void Preferences::setLanguage(const QString& locale) {
    m_store.setValue("language", locale);
}

Appearance Preferences::appearance() const {
    return Appearance(std::clamp(m_store.value("appearance").toInt(), 0, int(Appearance::Dark)));
}

void Preferences::setAppearance(Appearance appearance) {
    m_store.setValue("appearance", int(appearance));
}

SolverLimits Preferences::limits() const {
    const auto read = [this](const char* key, int least, int fallback) {
        bool isNumber = false;
        const int value = m_store.value(key).toInt(&isNumber);
        return isNumber && value >= least ? value : fallback;
    };
    const SolverLimits standard;
    return {read("solver/threads", 1, standard.threads),
            read("solver/mebibytes", SolverLimits::leastMebibytes, standard.mebibytes),
            read("solver/timeout", 0, standard.timeoutSeconds)};
}

void Preferences::setLimits(const SolverLimits& limits) {
    m_store.setValue("solver/threads", limits.threads);
    m_store.setValue("solver/mebibytes", limits.mebibytes);
    m_store.setValue("solver/timeout", limits.timeoutSeconds);
}

QStringList Preferences::recentFiles() const {
    return m_store.value("recentFiles").toStringList();
}

void Preferences::addRecentFile(const QString& path) {
    constexpr int mostRemembered = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    m_store.setValue("recentFiles", paths.mid(0, mostRemembered));
}

void Preferences::clearRecentFiles() {
    m_store.remove("recentFiles");
}

QByteArray Preferences::layout(const QString& part) const {
    return m_store.value("layout/" + part).toByteArray();
}

void Preferences::setLayout(const QString& part, const QByteArray& state) {
    m_store.setValue("layout/" + part, state);
}

} // namespace bw
