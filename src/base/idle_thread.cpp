#include <starwake/base/idle_thread.hpp>

#include <pthread.h>

namespace starwake {

void run_only_when_idle(std::thread& thread) {
#ifdef SCHED_IDLE
    constexpr int policy = SCHED_IDLE;
#else
    constexpr int policy = SCHED_OTHER;
#endif
    sched_param lowest{};
    lowest.sched_priority = sched_get_priority_min(policy);
    pthread_setschedparam(thread.native_handle(), policy, &lowest);
}

}  // namespace starwake
