#include "readers.hpp"

namespace starwake::load {

void read_pickup(const TomlTable& table, PickupDef& pickup, Reading& reading) {
    pickup.look = read_look(table, pickup.id, reading);
    pickup.size = read_size(table, "size", pickup.size, bounds::small_size);
    pickup.speed = table.fixed("speed", pickup.speed, bounds::speed);
    pickup.score = table.integer("score", 0, bounds::score);
    pickup.power = table.integer("power", 0, bounds::stock);
    pickup.bombs = table.integer("bombs", 0, bounds::stock);
    pickup.lives = table.integer("lives", 0, bounds::stock);
    pickup.sound = reading.art(Kind::sound, table, "sound");
}

}  // namespace starwake::load
