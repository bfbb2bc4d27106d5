#include <starwake/app/commands.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/base/print.hpp>
#include <starwake/load/languages.hpp>

namespace starwake::app {

int run_texts(const TextsOptions& options) {
    load::Diagnostics diagnostics;
    const std::string text = load::text_template(game_assets(), options.mod, diagnostics);
    refuse_errors(diagnostics);
    print_output("{}", text);
    return 0;
}

}  // namespace starwake::app
