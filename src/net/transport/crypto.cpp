#include "crypto.hpp"

#include <starwake/base/failure.hpp>

#include <sodium.h>

namespace starwake::net::transport {
namespace {

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw Failure{"the system gives no random numbers"};
}

const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::string nonce_of(std::uint32_t number) {
    return pack(number, Bytes<crypto_aead_chacha20poly1305_IETF_NPUBBYTES - sizeof number>{});
}

}  // namespace

void fill_randomly(unsigned char* bytes, std::size_t size) {
    start_sodium();
    randombytes_buf(bytes, size);
}

Bytes<64> blake2b(std::string_view bytes) {
    start_sodium();
    Bytes<64> hash;
    crypto_generichash(hash.data(), hash.size(), unsigned_data(bytes), bytes.size(), nullptr, 0);
    return hash;
}

bool same_tag(const Tag& first, const Tag& second) {
    return crypto_verify_16(first.data(), second.data()) == 0;
}

std::string encrypt(const Key& key, std::uint32_t number, std::string_view plain) {
    std::string encrypted(plain.size() + sizeof(Tag), '\0');
    crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<unsigned char*>(encrypted.data()), nullptr,
                                              unsigned_data(plain), plain.size(), nullptr, 0, nullptr,
                                              unsigned_data(nonce_of(number)), key.data());
    return encrypted;
}

std::optional<std::string> decrypt(const Key& key, std::uint32_t number, std::string_view encrypted) {
    if (encrypted.size() < sizeof(Tag)) return std::nullopt;
    std::string plain(encrypted.size() - sizeof(Tag), '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            reinterpret_cast<unsigned char*>(plain.data()), nullptr, nullptr, unsigned_data(encrypted),
            encrypted.size(), nullptr, 0, unsigned_data(nonce_of(number)), key.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

ExchangeKeys::ExchangeKeys() : secret_{random_bytes<32>()} {
    crypto_scalarmult_base(public_.data(), secret_.data());
}

std::optional<Key> ExchangeKeys::shared_secret(const Key& theirs) const {
    Key shared;
    if (crypto_scalarmult(shared.data(), secret_.data(), theirs.data()) != 0) return std::nullopt;
    return shared;
}

SigningKeys::SigningKeys(const Key& seed) {
    start_sodium();
    crypto_sign_seed_keypair(public_.data(), secret_.data(), seed.data());
}

Signature SigningKeys::sign(std::string_view message) const {
    Signature signature;
    crypto_sign_detached(signature.data(), nullptr, unsigned_data(message), message.size(), secret_.data());
    return signature;
}

bool is_signed(const Key& signer, std::string_view message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), unsigned_data(message), message.size(),
                                       signer.data()) == 0;
}

}  // namespace starwake::net::transport
