#pragma once

#include "history.hpp"
#include "journal.hpp"

namespace starwake::editor {

struct Document::State {
    State(const std::filesystem::path& game, const std::filesystem::path& mod, Host host)
        : store{game, mod, std::move(host)} {}

    document::ModStore store;
    document::History history{store};
    document::Journal journal{store};
    std::vector<FileId> recovered;
    bool is_poll_due = false;
};

namespace document {

/// Makes the edits as one step, or as part of the open one. If they throw, none of them is kept.
template <typename Edits>
void as_step(Document& document, std::string label, const Edits& edits) {
    document.begin(std::move(label));
    try {
        edits();
    } catch (...) {
        document.cancel();
        throw;
    }
    document.end();
}

}  // namespace document
}  // namespace starwake::editor
