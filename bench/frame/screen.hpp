#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/platform/process.hpp>

#include <filesystem>
#include <optional>
#include <vector>

namespace starwake::bench {

/// A Screen is an X server with no GPU, and a scratch folder. The screen is three times as wide as 1080p,
/// because a window that is partly covered is cheaper to present: ours opens in the middle, and peers go to
/// either side.
class Screen {
public:
    static constexpr int width = 3 * 1920;

    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Starts the server if need be, and makes it the display of this process and its children.
    void open();
    const std::filesystem::path& folder() const { return folder_; }
    /// Makes a new named pipe in the folder.
    std::filesystem::path make_pipe(const std::string& name) const;

private:
    std::filesystem::path folder_;
    std::optional<platform::ChildProcess> server_;
};

/// Throws unless the pictures' channels differ by at most `tolerance` on average.
void require_alike(const gfx::Bitmap& ours, const gfx::Bitmap& theirs, double tolerance,
                   const std::string& peer);

/// Returns the value that this share of the values do not exceed.
double percentile(std::vector<double> values, double share);

}  // namespace starwake::bench
