#include "core/model/message.h"

namespace bw {

std::string Message::filled(std::string_view translatedPattern) const {
    std::string text;
    for (std::size_t i = 0; i < translatedPattern.size(); ++i) {
        const bool marker = translatedPattern[i] == '%' && i + 1 < translatedPattern.size();
        const std::size_t argument = marker ? std::size_t(translatedPattern[i + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += arguments[argument];
            ++i;
        } else {
            text += translatedPattern[i];
        }
    }
    return text;
}

} // namespace bw
