#include "wire.hpp"

#include <starwake/base/utf8.hpp>

#include <zstd.h>

#include <algorithm>
#include <new>

namespace starwake::net::protocol {
namespace {

// Inputs go in stretches. The first byte of each says which members differ from the stretch before, and how
// often the input is repeated; those members follow. The stick is given as a change, which packs well.
constexpr unsigned new_buttons = 1, new_stick_x = 2, new_stick_y = 4;
constexpr unsigned repeats_shift = 3, most_repeats = 31;

}  // namespace

bool is_plain_text(std::string_view text) {
    const auto is_control = [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; };
    // U+0080 to U+009F are control characters too.
    const auto is_high_control = [](unsigned char lead, unsigned char next) {
        return lead == 0xC2 && next < 0xA0;
    };
    return std::ranges::none_of(text, is_control) &&
           std::ranges::adjacent_find(text, is_high_control) == text.end() && valid_utf8(text) == text;
}

void Writer::put(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) out += static_cast<char>(value | 0x80U);
    out += static_cast<char>(value);
}

void Writer::inputs(const std::vector<sim::Input>& values, std::size_t /*most*/, std::uint16_t /*buttons*/) {
    put(values.size());
    sim::Input before;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const sim::Input input = values[i];
        unsigned repeats = 0;
        for (; repeats < most_repeats && i + 1 < values.size() && values[i + 1] == input; ++i) ++repeats;
        const unsigned news = (input.buttons != before.buttons ? new_buttons : 0) |
                              (input.stick_x != before.stick_x ? new_stick_x : 0) |
                              (input.stick_y != before.stick_y ? new_stick_y : 0);
        out += static_cast<char>(news | repeats << repeats_shift);
        if ((news & new_buttons) != 0) put(input.buttons);
        if ((news & new_stick_x) != 0) out += static_cast<char>(input.stick_x - before.stick_x);
        if ((news & new_stick_y) != 0) out += static_cast<char>(input.stick_y - before.stick_y);
        before = input;
    }
}

void Writer::pack(std::string_view plain) {
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3);
    // There is room for any result, so only memory can be lacking.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
    out.append(packed, 0, size);
}

std::string Reader::unpack_rest(std::size_t most) {
    const unsigned long long size = ZSTD_getFrameContentSize(rest_.data(), rest_.size());
    require(size <= most);
    std::string plain(sound_ ? size : 0, '\0');
    require(sound_ && ZSTD_decompress(plain.data(), plain.size(), rest_.data(), rest_.size()) == size);
    skip_rest();
    return sound_ ? plain : std::string{};
}

std::uint8_t Reader::take_byte() {
    require(!rest_.empty());
    if (!sound_) return 0;
    const auto byte = static_cast<std::uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    return byte;
}

std::uint64_t Reader::take_number(std::uint64_t most) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; sound_; shift += 7) {
        const std::uint64_t byte = take_byte();
        require(shift < 63 || byte <= 1);
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80) break;
    }
    require(value <= most);
    return sound_ ? value : 0;
}

void Reader::bytes(std::string& value, std::size_t most) {
    const std::size_t size = take_number(most);
    require(size <= rest_.size());
    value = rest_.substr(0, sound_ ? size : 0);
    rest_.remove_prefix(value.size());
}

void Reader::text(std::string& value, std::size_t most) {
    bytes(value, most);
    require(is_plain_text(value));
}

void Reader::inputs(std::vector<sim::Input>& values, std::size_t most, std::uint16_t buttons) {
    const std::size_t count = take_number(most);
    for (sim::Input input; sound_ && values.size() < count;) {
        const unsigned head = take_byte();
        if ((head & new_buttons) != 0) number(input.buttons);
        if ((head & new_stick_x) != 0) input.stick_x = static_cast<std::int8_t>(input.stick_x + take_byte());
        if ((head & new_stick_y) != 0) input.stick_y = static_cast<std::int8_t>(input.stick_y + take_byte());
        values.insert(values.end(), (head >> repeats_shift) + 1, input);
        require((input.buttons & ~buttons) == 0 && values.size() <= count);
    }
}

}  // namespace starwake::net::protocol
