#include "readers.hpp"

namespace starwake::load {

void read_pickup(const TomlTable& table, PickupDef& pickup, LoadContext& context) {
    pickup.look = read_look(table, pickup.id, context);
    pickup.size = read_size(table, "size", pickup.size, bounds::small_size);
    pickup.speed = table.fixed("speed", pickup.speed, bounds::speed);
    pickup.score = table.integer("score", 0, bounds::score);
    pickup.power = table.integer("power", 0, bounds::stock);
    pickup.bombs = table.integer("bombs", 0, bounds::stock);
    pickup.lives = table.integer("lives", 0, bounds::stock);
    pickup.sound = context.art(Kind::sound, table, "sound");
}

}  // namespace starwake::load
