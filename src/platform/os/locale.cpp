#include <SDL.h>

#include <starwake/platform/locale.hpp>

#include <memory>

namespace starwake::platform {

std::vector<std::string> system_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    std::vector<std::string> codes;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        std::string& code = codes.emplace_back(locale->language);
        if (locale->country != nullptr) code.append("_").append(locale->country);
    }
    return codes;
}

}  // namespace starwake::platform
