#include "particles.hpp"

#include <starwake/view/theme.hpp>

#include "curves.hpp"

namespace starwake::view {
namespace {

constexpr int shard_side = 24;

/// Paints a sliver of hull with a lit and a shaded face.
Bitmap paint_shard() {
    Bitmap bitmap{shard_side, shard_side};
    for (int y = 0; y < shard_side; ++y) {
        for (int x = 0; x < shard_side; ++x) {
            const Point p{real(x) - 11, real(y)};
            const float inside = std::min({0.45f * p.y + p.x, 0.3f * p.y - p.x, 20 - p.y + 0.6f * p.x});
            bitmap.at(x, y) = faded(p.x < -1 ? white : shaded(white, 0.5f), saturate(inside + 0.5f));
        }
    }
    return bitmap;
}

/// Returns the colour of white heat that cools through the particle's own colour to embers.
Colour cooling(Colour colour, float t) {
    if (t < 0.2f) return mix(rgb(0xFFE8A8), colour, t / 0.2f);
    return mix(colour, rgb(0xC03010), ramp(t, 0.2f, 0.75f));
}

void home_in(Particle& prize, Point ship) {
    const Point way = ship - prize.position;
    const float distance = magnitude(way);
    const float speed = std::min(22.0f, 0.7f * (prize.age - 10));
    if (speed <= 0) return;
    if (distance <= speed + 6) {
        prize.age = prize.life;
        return;
    }
    prize.velocity = prize.velocity * 0.7f + way * (0.3f * speed / distance);
}

}  // namespace

void Particles::add(const Particle& particle) {
    // Scores that would lie on top of each other become their sum.
    const auto same_position = [&](const Particle& other) {
        const Point apart = other.position - particle.position;
        return other.kind == ParticleKind::number && other.size == particle.size &&
               std::abs(apart.x) < 3 * other.size && std::abs(apart.y) < 1.5f * other.size;
    };
    const auto twin = particle.kind == ParticleKind::number ? std::ranges::find_if(particles_, same_position)
                                                            : particles_.end();
    if (twin != particles_.end()) {
        twin->value += particle.value;
        twin->age = std::min(twin->age, 4.0f);
        return;
    }
    const bool small =
        particle.kind == ParticleKind::spark || particle.kind == ParticleKind::prize || particle.size < 12;
    if (particles_.size() < (small ? limit * 3 / 4 : limit)) particles_.push_back(particle);
}

void Particles::advance(const std::array<Point, sim::player_limit>& ships) {
    for (Particle& particle : particles_) {
        if (++particle.age <= 0) continue;
        if (particle.kind == ParticleKind::prize) home_in(particle, ships[particle.value]);
        particle.velocity = particle.velocity * particle.drag;
        particle.position = particle.position + particle.velocity;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Canvas& field, float lag, float glare) {
    if (!shard_) shard_ = OwnedImage{field.art(), paint_shard()};
    puffs_.age();
    for (int kind = 0; kind <= static_cast<int>(ParticleKind::number); ++kind) {
        for (const Particle& particle : particles_) {
            if (static_cast<int>(particle.kind) == kind && particle.age >= 0)
                draw_one(field, particle, lag, glare);
        }
    }
}

void Particles::draw_one(const Canvas& field, const Particle& particle, float lag, float glare) {
    const float t = saturate((particle.age - lag) / particle.life);
    const float left = 1 - t;
    const Point centre = particle.position - particle.velocity * (particle.age > 0 ? lag : 0);
    const Colour colour = particle.colour;
    const int variant = floor_int(particle.angle);
    switch (particle.kind) {
        case ParticleKind::smoke:
            return puffs_.draw(field, centre, particle.size * lerp(0.5f, 1.2f, ease_out(t)), variant,
                               faded(colour, left * ramp(t, 0, 0.2f)), Blend::alpha);
        case ParticleKind::shard:
            return field.blit(
                shard_.image(), centre - Point{shard_side, shard_side} * (0.5f / field.scale()),
                {.angle = particle.angle * (1 + 2 * t),
                 .scale = 2 * particle.size * field.scale() / shard_side,
                 .tint = faded(mix(theme::gold, colour, ramp(t, 0, 0.3f)), ramp(left, 0, 0.3f))});
        case ParticleKind::fire:
            return puffs_.draw(field, centre, particle.size * lerp(0.45f, 1, ease_out(t)), variant,
                               faded(cooling(colour, t), ramp(left, 0, 0.55f) * lerp(0.5f, 0.8f, glare)),
                               Blend::add);
        case ParticleKind::flash:
            return field.glow(centre, particle.size * lerp(0.7f, 1, t), faded(colour, left * left * glare));
        case ParticleKind::flare:
            return field.glow(
                Rect::around(centre, {particle.size * lerp(1.2f, 2, t), particle.size * 0.09f * left}),
                faded(colour, left * glare));
        case ParticleKind::ring:
            return field.ring(centre, particle.size * lerp(0.15f, 1, ease_out(t)),
                              std::min(7.0f, 1 + particle.size * 0.07f) * left * left + 0.5f,
                              faded(colour, 0.8f * left), Blend::add);
        case ParticleKind::spark:
            return field.line(centre, centre - particle.velocity * 3, particle.size * lerp(0.4f, 0.9f, left),
                              faded(mix(white, colour, ramp(t, 0, 0.4f)), ramp(left, 0, 0.5f)), Blend::add);
        case ParticleKind::prize:
            field.line(centre, centre - particle.velocity * 1.8f, 1.5f, faded(colour, 0.4f), Blend::add);
            return field.line(centre - Point{1.8f, 1.8f}, centre + Point{1.8f, 1.8f}, 5, colour, Blend::add);
        case ParticleKind::number:
            field.faded(ramp(left, 0, 0.4f))
                .text(theme::grouped(particle.value), centre,
                      theme::shadowed({.size = particle.size, .colour = colour, .align = Align::centre}));
    }
}

}  // namespace starwake::view
