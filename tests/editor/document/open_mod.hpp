#pragma once

#include <starwake/app/image_decoder.hpp>
#include <starwake/editor/document.hpp>
#include <starwake/platform/storage.hpp>

#include "support/paths.hpp"

namespace starwake::test {

inline editor::Document open_mod(const ScratchFolder& mod,
                                 editor::Host host = {app::decode_image_rows, platform::write_atomically}) {
    return {source_folder() / "assets", mod.path(), std::move(host)};
}

}  // namespace starwake::test
