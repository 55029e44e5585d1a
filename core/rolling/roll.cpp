#include "core/rolling/roll.h"

namespace bw::rolling {

BridgeChange BridgeChange::of(const Level& level, const Switch& trigger) {
    BridgeChange change;
    for (const Effect& effect : trigger.effects) {
        const std::uint64_t bit = std::uint64_t(1) << *level.findBridge(effect.bridge);
        if (effect.action != Action::Toggle) {
            change.keep &= ~bit;
            change.flip &= ~bit;
        }
        if (effect.action != Action::Retract)
            change.flip ^= bit;
    }
    return change;
}

void Ground::addSwitch(const Level& level, const Switch& trigger) {
    underStanding = BridgeChange::of(level, trigger);
    if (trigger.kind == SwitchKind::Soft)
        underAnything = underStanding;
}

} // namespace bw::rolling
