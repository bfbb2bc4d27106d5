// Times published BulletML files, each run by many emitters at once. Both sides run every script, move
// whatever has one, and work out the velocity of every bullet fired. Bullets that fly straight are the tick's
// work, and are left out.

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <starwake/load/pattern_file.hpp>

#include "bulletml/comparison.hpp"
#include "harness/harness.hpp"

namespace starwake::bench {
namespace {

constexpr int emitters = 32;
constexpr int ticks = 240;
constexpr int rounds = 7;
constexpr double rank = 0.5;
constexpr double fixed_rand = 0.37;

struct Scripted {
    Vec2 position;
    bool emitter = false;
    pattern::Script script;
};

/// Keeps scripts as the game does: side by side, the last taking the place of one that ends. Gives the
/// bullets fired.
std::size_t run_ours(const pattern::Program& program) {
    using pattern::PatternSandbox;
    const pattern::SandboxOptions options = test::fixed_options(rank, fixed_rand);
    std::vector<Scripted> all(emitters, {PatternSandbox::home, true, pattern::start_emitter(program)});
    pattern::Volley volley;
    Rng rng;
    std::size_t fired = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        pattern::Context context{
            .rank = options.rank, .rng = rng, .volley = volley, .fixed_rand = options.fixed_rand};
        for (auto one = all.begin(); one != all.end();) {
            const pattern::Status status =
                run(one->script, program, one->position, PatternSandbox::usual_target, context);
            one->position += one->script.velocity;
            if (status == pattern::Status::running &&
                (one->emitter || !PatternSandbox::has_left(one->position))) {
                ++one;
            } else if (one + 1 != all.end()) {
                *one = std::move(all.back());
                all.pop_back();
            } else {
                one = all.erase(one);
            }
        }
        for (const pattern::BulletRequest& request : volley.bullets) {
            if (request.has_script()) all.push_back({request.position, false, start_bullet(request, volley)});
        }
        fired += volley.bullets.size();
        volley.clear();
    }
    return fired;
}

std::size_t run_theirs(BulletMLParser& parser) {
    test::ReferenceRun run{parser, rank, fixed_rand, emitters};
    std::size_t fired = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        run.step(false);
        fired += run.fired().size();
    }
    return fired;
}

/// Gives our microseconds a tick, and then the peer's.
std::pair<double, double> time_file(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{name, std::ios::binary}.rdbuf();
    load::Diagnostics diagnostics;
    const auto program = load::read_bulletml(text.str(), name, diagnostics);
    if (!program) throw std::runtime_error{diagnostics.text()};
    BulletMLParserTinyXML parser{name.c_str()};
    parser.build();

    std::size_t ours = 0;
    std::size_t theirs = 0;
    const std::vector<double> times = interleaved_medians(
        {[&] { ours = run_ours(*program); }, [&] { theirs = run_theirs(parser); }}, rounds);
    if (ours != theirs) throw std::runtime_error{fmt::format("{}: {} bullets, not {}", name, ours, theirs)};
    return {times[0] / ticks, times[1] / ticks};
}

void time_corpus(const Session& session) {
    if (!session.wants("pattern/corpus")) return;
    // The patterns of Debian's rrootage-data, unless there is a wider collection.
    const char* const corpora = std::getenv("STARWAKE_CORPORA");
    const std::filesystem::path folder =
        corpora != nullptr ? std::filesystem::path{corpora} / "bulletml" : "/usr/share/games/rrootage";
    double ours = 0;
    double theirs = 0;
    double count = 0;
    double least = HUGE_VAL;
    for (const std::filesystem::path& file : test::bulletml_files(folder)) {
        if (test::crashes_reference(file)) continue;
        const auto [our_time, their_time] = time_file(file.string());
        ours += std::log(our_time);
        theirs += std::log(their_time);
        least = std::min(least, their_time / our_time);
        ++count;
    }
    if (count == 0) throw std::runtime_error{folder.string() + " has no BulletML files"};
    session.report({"pattern/corpus",
                    std::exp(ours / count),
                    "libBulletML",
                    std::exp(theirs / count),
                    {{"files", count}, {"least_ratio", least}}});
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::time_corpus);
}
