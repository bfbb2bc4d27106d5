#pragma once

namespace starwake::platform {

/// While it lives, a request to stop is noted and does not end the process: SIGINT, SIGTERM and SIGHUP,
/// unless they are being ignored, or on Windows Ctrl-C, the closing of the console, sign-out and shutdown.
/// Once one has come, the process is expected to end, and further ones do not cut that short.
class StopRequests {
public:
    StopRequests();
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;
    ~StopRequests();

    bool any() const;
    /// If one has come, ends the process as it would have, so that a shell sees an interruption.
    void obey() const;
};

}  // namespace starwake::platform
