#pragma once

#include <starwake/app/disk_content.hpp>
#include <starwake/editor/environment.hpp>
#include <starwake/platform/clock.hpp>

namespace starwake::app {

/// Joins the editor to the disk and to the window's art. Both arguments must outlive the editor.
editor::Environment editor_environment(DiskContent& content_service, platform::Clock& clock);

}  // namespace starwake::app
