#include "open_run.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/platform/storage.hpp>

#include "json_file.hpp"
#include "run_files.hpp"

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_folder = "running", journal_extension = ".journal";
/// The longest run that a replay can hold makes a journal of a third of this.
constexpr std::uintmax_t journal_size_limit = std::uintmax_t{1} << 30U;

}  // namespace

OpenRun::OpenRun(const SaveFiles& files, replay::Replay so_far, std::optional<play::SuspendedId> resumed_from)
    : files_{files}, replay_{std::move(so_far)}, resumed_from_{std::move(resumed_from)} {}

std::string OpenRun::note_for(const play::Checkpoint& checkpoint) const {
    Json note{{"replay", checkpoint.replay_name},
              {"resumable", checkpoint.resumable},
              {"unlocks", checkpoint.unlocks},
              {"scores", Json::array()}};
    for (const play::Score& score : checkpoint.scores) note["scores"].push_back(score_to_json(score));
    if (resumed_from_) note["resumed_from"] = {resumed_from_->file_name, resumed_from_->checksum};
    return json_text(note);
}

void OpenRun::read_note(std::string_view note, const play::ScoreBook& entered) {
    const Json json = Json::parse(note);
    replay_name_ = json.at("replay");
    resumable_ = json.at("resumable");
    if (const auto origin = json.find("resumed_from"); origin != json.end())
        resumed_from_ = {to_utf8(path_from_utf8(origin->at(0).get<std::string>()).filename()), origin->at(1)};
    const auto reached = json.at("unlocks").get<play::Unlocks>();
    const bool is_old = replay_.header.setup.rules_version == sim::first_rules_version;
    files_.scores.add(is_old ? play::with_whole_bosses(reached) : reached);
    for (const Json& entry : json.at("scores")) {
        // A score that is in already may have been given other initials since.
        if (const play::Score score = score_from_json(entry); entered.rank(score) == 0)
            files_.scores.add(score);
    }
}

void OpenRun::add(const play::Checkpoint& checkpoint) {
    const replay::Segment& segment = checkpoint.segment;
    // A replay keeps the first hundred hours.
    if (segment.header.ticks > replay::length_limit || segment.first_tick > replay_.header.ticks) return;
    const bool changed = !segment.inputs.empty() || segment.first_tick < replay_.header.ticks ||
                         checkpoint.replay_name != replay_name_;
    if (changed) {
        replay::append(replay_, segment);
        encoded_.clear();
        replay_saved_ = false;
    }
    replay_name_ = checkpoint.replay_name;
    resumable_ = checkpoint.resumable;
    if (checkpoint.files) {
        replay_.content = checkpoint.files();
        remove_journal();
    }
    if (journal_name_.empty()) {
        backlog_ = replay::encode_journal_start(replay_);
        journal_name_ = fs::path{journal_folder} / unique_name("run", journal_extension);
        last_note_.clear();
    }
    const std::string note = note_for(checkpoint);
    const replay::Segment no_ticks{replay_.header, replay_.header.ticks};
    backlog_ += replay::encode_journal_entry(changed ? segment : no_ticks, note == last_note_ ? "" : note);
    last_note_ = note;
    write_backlog();
}

void OpenRun::write_backlog() {
    // Without the lock, another copy could find the journal before it is marked as in use.
    const auto create = [&](const fs::path& file) {
        journal_ = std::make_unique<platform::AppendFile>(file);
    };
    if (!journal_ && !files_.folder.attempt_locked(journal_name_, create)) return;
    files_.folder.attempt(journal_name_, [&](const fs::path& /*file*/) {
        journal_->append(backlog_);
        backlog_ = std::string{};
    });
}

bool OpenRun::encode() {
    return !encoded_.empty() ||
           files_.folder.attempt(files_.replays.path_of(replay_name_),
                                 [&](const fs::path&) { encoded_ = replay::encode(replay_); });
}

bool OpenRun::record() {
    const bool has_ticks = replay_.header.ticks > 0;
    replay_saved_ = replay_saved_ || !has_ticks || (encode() && files_.replays.save(replay_name_, encoded_));
    if (!files_.scores.save() || !replay_saved_) return false;
    files_.replays.clear_out();
    if (resumable_ || !resumed_from_) return true;
    if (!files_.suspended.drop(*resumed_from_)) return false;
    resumed_from_.reset();
    return true;
}

bool OpenRun::close() {
    const bool recorded = record();
    if (resumable_) suspended_ = suspended_ || (encode() && files_.suspended.save(encoded_, resumed_from_));
    if (recorded && resumable_ == suspended_) return remove_journal();
    if (!backlog_.empty()) write_backlog();
    return false;
}

bool OpenRun::remove_journal() {
    if (journal_name_.empty()) return true;
    return files_.folder.attempt_locked(journal_name_, [&](const fs::path& file) {
        journal_.reset();
        fs::remove(file);
        journal_name_.clear();
    });
}

std::shared_ptr<OpenRun> OpenRun::from_journal(const SaveFiles& files, const fs::path& file) {
    std::optional<replay::Journal> journal = replay::decode_journal(read_file(file, journal_size_limit));
    if (!journal) return nullptr;
    auto run = std::make_shared<OpenRun>(files, std::move(journal->replay), std::nullopt);
    const play::ScoreBook entered = files.scores.book();
    for (const std::string& note : journal->notes) run->read_note(note, entered);
    run->journal_name_ = journal_folder / file.filename();
    return run;
}

std::vector<std::shared_ptr<OpenRun>> OpenRun::recover(const SaveFiles& files) {
    std::vector<fs::path> abandoned;
    files.folder.attempt_locked(journal_folder, [&](const fs::path& folder) {
        if (!fs::exists(folder)) return;
        for (const fs::path& file : fs::directory_iterator{folder}) {
            if (file.extension() == journal_extension && !platform::AppendFile::is_in_use(file))
                abandoned.push_back(journal_folder / file.filename());
        }
    });
    std::ranges::sort(abandoned);
    std::vector<std::shared_ptr<OpenRun>> runs;
    for (const fs::path& name : abandoned) {
        files.folder.attempt(name, [&](const fs::path& file) {
            try {
                runs.push_back(from_journal(files, file));
                if (!runs.back()) fs::remove(file);
            } catch (const replay::NewerReplay& newer) {
                files.folder.complain(file, newer.what());
            } catch (const replay::BadReplay& fault) {
                files.folder.set_aside(file, fault.what());
            } catch (const Json::exception&) {
                files.folder.set_aside(file, tr("this file is damaged"));
            }
        });
    }
    std::erase(runs, nullptr);
    return runs;
}

}  // namespace starwake::app
