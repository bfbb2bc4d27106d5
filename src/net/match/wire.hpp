#pragma once
// A Writer and a Reader have the same calls, so that one function lays out a message for both. Numbers take
// seven bits to a byte.

#include <starwake/sim/input.hpp>

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::net::protocol {

/// Tells whether the text is UTF-8 with no control characters.
bool is_plain_text(std::string_view text);

class Writer {
public:
    template <typename T>
    void number(T value, T /*most*/ = std::numeric_limits<T>::max(), T least = {}) {
        put(static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(least));
    }
    void bytes(const std::string& value, std::size_t /*most*/) {
        put(value.size());
        out += value;
    }
    void text(const std::string& value, std::size_t most) { bytes(value, most); }
    void inputs(const std::vector<sim::Input>& values, std::size_t most, std::uint16_t buttons);

    template <typename T, typename Each>
    void list(const std::vector<T>& values, std::size_t /*most*/, Each each) {
        put(values.size());
        for (const T& value : values) each(value);
    }
    template <typename T, typename Each>
    void optional(const std::optional<T>& value, Each each) {
        number(value.has_value());
        if (value) each(*value);
    }
    /// Compresses what `lay_out` writes, which ends the message.
    template <typename LayOut>
    void packed(std::size_t /*most*/, LayOut lay_out) {
        Writer plain;
        lay_out(plain);
        pack(plain.out);
    }
    void require(bool /*holds*/) {}
    void skip_rest() {}

    std::string out;

private:
    void put(std::uint64_t value);
    void pack(std::string_view plain);
};

/// After a fault it reads only zeros and empty things, so its caller need look just once, at the end.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_{bytes} {}

    template <typename T>
    void number(T& value, T most = std::numeric_limits<T>::max(), T least = {}) {
        const auto lowest = static_cast<std::uint64_t>(least);
        value = static_cast<T>(take_number(static_cast<std::uint64_t>(most) - lowest) + lowest);
    }
    void bytes(std::string& value, std::size_t most);
    void text(std::string& value, std::size_t most);
    /// Refuses an input that holds any but these buttons.
    void inputs(std::vector<sim::Input>& values, std::size_t most, std::uint16_t buttons);

    template <typename T, typename Each>
    void list(std::vector<T>& values, std::size_t most, Each each) {
        values.resize(take_number(std::min(most, rest_.size())));
        for (T& value : values) each(value);
    }
    template <typename T, typename Each>
    void optional(std::optional<T>& value, Each each) {
        if (take_number(1) == 1) each(value.emplace());
    }
    template <typename LayOut>
    void packed(std::size_t most, LayOut lay_out) {
        const std::string bytes = unpack_rest(most);
        Reader plain{bytes};
        lay_out(plain);
        require(plain.ended_well());
    }
    void require(bool holds) { sound_ &= holds; }
    void skip_rest() { rest_ = {}; }

    bool ended_well() const { return sound_ && rest_.empty(); }

private:
    std::string unpack_rest(std::size_t most);
    std::uint8_t take_byte();
    std::uint64_t take_number(std::uint64_t most);

    std::string_view rest_;
    bool sound_ = true;
};

}  // namespace starwake::net::protocol
