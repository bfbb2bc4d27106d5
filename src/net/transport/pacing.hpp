#pragma once

#include "wire.hpp"

namespace starwake::net::transport {

/// Says when something that is repeated is due. The first time is at once.
class Repeater {
public:
    bool due(Time now, Duration period) {
        if (now < next_) return false;
        next_ = now + period;
        return true;
    }

private:
    Time next_ = Time::min();
};

/// Limits a rate: each deed costs some time, and at most `reserve` can be saved up.
class Allowance {
public:
    bool spend(Time now, Duration cost, Duration reserve) {
        const Time paid_until = std::max(paid_until_, now) + cost;
        if (paid_until > now + reserve) return false;
        paid_until_ = paid_until;
        return true;
    }

private:
    Time paid_until_ = Time::min();
};

}  // namespace starwake::net::transport
