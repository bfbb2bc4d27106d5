#pragma once

#include <starwake/app/save_folder.hpp>
#include <starwake/play/career.hpp>

#include <mutex>

namespace starwake::app {

/// career.json, which two copies of the game add to. Any thread may add and read while one saves. What could
/// not be saved is still read back, and is tried again with the next save.
class CareerFile {
public:
    explicit CareerFile(SaveFolder& folder) : folder_{folder} {}

    void add(const play::Career& news);
    void save();
    play::Career career();

private:
    SaveFolder& folder_;
    std::mutex mutex_;
    play::Career unsaved_;
    /// This is the file as it was last read, with all that has been added since. Merging it with the file
    /// counts nothing twice, however far a save has got.
    play::Career known_;
};

}  // namespace starwake::app
