#pragma once
// All use of libsodium by the network.

#include <optional>

#include "wire.hpp"

namespace starwake::net::transport {

using Key = Bytes<32>;
using Tag = Bytes<16>;
using Signature = Bytes<64>;

void fill_randomly(unsigned char* bytes, std::size_t size);
Bytes<64> blake2b(std::string_view bytes);
/// Takes the same time wherever the two differ.
bool same_tag(const Tag& first, const Tag& second);

template <std::size_t size>
Bytes<size> random_bytes() {
    Bytes<size> bytes;
    fill_randomly(bytes.data(), size);
    return bytes;
}

/// Hashes the fields for one purpose. With a secret among them, the result is a key or proves that secret.
template <std::size_t size, class... Fields>
Bytes<size> digest(std::string_view purpose, const Fields&... fields) {
    static_assert(size <= 64);
    const Bytes<64> whole = blake2b(pack(std::string_view{"starwake 1 "}, purpose, '\0', fields...));
    Bytes<size> part;
    std::copy_n(whole.begin(), size, part.begin());
    return part;
}

/// Uses ChaCha20-Poly1305, which adds 16 bytes. A key must never be used with one number for two texts.
std::string encrypt(const Key& key, std::uint32_t number, std::string_view plain);
std::optional<std::string> decrypt(const Key& key, std::uint32_t number, std::string_view encrypted);

/// A fresh X25519 key pair.
class ExchangeKeys {
public:
    ExchangeKeys();

    const Key& public_key() const { return public_; }
    /// Returns nothing for a key that would make the secret known to all.
    std::optional<Key> shared_secret(const Key& theirs) const;

private:
    Key secret_;
    Key public_;
};

/// An Ed25519 key pair.
class SigningKeys {
public:
    explicit SigningKeys(const Key& seed);

    const Key& public_key() const { return public_; }
    Signature sign(std::string_view message) const;

private:
    Bytes<64> secret_;
    Key public_;
};

bool is_signed(const Key& signer, std::string_view message, const Signature& signature);

/// Lets a sender prove that it receives at its address, while we remember nothing. A cookie is good for 10 to
/// 20 seconds.
class CookieJar {
public:
    static constexpr Duration period = 10s;

    Tag make(std::string_view subject, Time now) const {
        return digest<16>("cookie", secret_, now.time_since_epoch() / period, subject);
    }
    bool accepts(const Tag& cookie, std::string_view subject, Time now) const {
        return same_tag(cookie, make(subject, now)) || same_tag(cookie, make(subject, now - period));
    }

private:
    Key secret_ = random_bytes<32>();
};

}  // namespace starwake::net::transport
