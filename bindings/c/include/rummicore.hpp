// rummicore for C++17: the functions of rummicore.h, with exceptions, standard containers and
// memory that frees itself. That header documents them. MIT licence.

#ifndef RUMMICORE_HPP
#define RUMMICORE_HPP

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rummicore.h"

namespace rummi {

using Tiles = std::vector<rummi_tile>;
using Table = std::vector<Tiles>;
using Bytes = std::vector<std::uint8_t>;
using Millis = std::chrono::milliseconds;
using Seat = rummi_seat;

// Any failure. `what()` is its message.
class Error : public std::runtime_error {
public:
    Error(rummi_status status, const char *message)
        : std::runtime_error(*message ? message : rummi_status_message(status)), status_(status) {}
    rummi_status status() const noexcept { return status_; }

private:
    rummi_status status_;
};

namespace detail {

// Calls a function with a message as its last argument, and gives that message.
template <class Function, class... Arguments>
std::string call(Function function, Arguments... arguments) {
    rummi_message message;
    const rummi_status status = function(arguments..., &message);
    if (status != RUMMI_OK) throw Error(status, message.text);
    return message.text;
}

// The same for a function that fills a buffer.
template <class Function, class... Arguments>
Bytes fill(Function function, Arguments... arguments) {
    rummi_buffer buffer{};
    function(arguments..., &buffer, nullptr);
    Bytes bytes(buffer.needed);
    buffer = {bytes.data(), bytes.size(), 0, 0};
    call(function, arguments..., &buffer);
    bytes.resize(buffer.len);
    return bytes;
}

template <class Options> void init(rummi_status (*function)(Options *, size_t), Options *options) {
    if (const rummi_status status = function(options, sizeof *options)) throw Error(status, "");
}

inline rummi_span span(const Bytes &bytes) { return {bytes.data(), bytes.size()}; }

inline Bytes flatten(const Table &table) {
    Bytes bytes;
    for (const Tiles &row : table) {
        if (std::find(row.begin(), row.end(), RUMMI_BREAK) != row.end()) {
            throw Error(RUMMI_BAD_TILE, "a row holds the byte 0, which is no tile");
        }
        if (&row != &table.front()) bytes.push_back(RUMMI_BREAK);
        bytes.insert(bytes.end(), row.begin(), row.end());
    }
    return bytes;
}

inline Table rows(rummi_span bytes) {
    Table table(bytes.len > 0 ? 1 : 0);
    for (std::size_t index = 0; index < bytes.len; index++) {
        if (bytes.data[index] == RUMMI_BREAK) {
            table.emplace_back();
        } else {
            table.back().push_back(bytes.data[index]);
        }
    }
    return table;
}

inline Tiles tiles(const rummi_tiles &held) { return Tiles(held.data, held.data + held.len); }

// A count too large for the ABI stays too large, rather than wrapping.
inline std::uint32_t count(std::size_t size) {
    return static_cast<std::uint32_t>(std::min<std::size_t>(size, UINT32_MAX));
}

inline std::optional<int> unless_negative(int number) {
    return number < 0 ? std::nullopt : std::optional<int>(number);
}

// Opaque storage, aligned for anything.
class Memory {
public:
    explicit Memory(std::size_t size) : cells_((size + sizeof(Cell) - 1) / sizeof(Cell)) {}
    template <class T> T *as() { return reinterpret_cast<T *>(cells_.data()); }
    template <class T> const T *as() const { return reinterpret_cast<const T *>(cells_.data()); }
    std::size_t size() const { return cells_.size() * sizeof(Cell); }

private:
    struct alignas(std::max_align_t) Cell {
        unsigned char bytes[alignof(std::max_align_t)];
    };
    std::vector<Cell> cells_;
};

} // namespace detail

// ---- Rules and notation -------------------------------------------------------------------------

struct Rules : rummi_rules {
    explicit Rules(rummi_preset preset) : Rules() { detail::call(rummi_rules_reset, this, preset); }
    Rules() { detail::init<rummi_rules>(rummi_rules_init, this); }
};

inline Table parse_table(std::string_view text) {
    return detail::rows(detail::span(detail::fill(rummi_table_parse, text.data(), text.size())));
}

inline Tiles parse_tiles(std::string_view text) {
    return detail::fill(rummi_tiles_parse, text.data(), text.size());
}

inline std::string to_string(const Table &table) {
    const Bytes text = detail::fill(rummi_table_format, detail::span(detail::flatten(table)));
    return std::string(text.begin(), text.end());
}

inline std::string to_string(const Tiles &tiles) { return to_string(Table{tiles}); }

// ---- Melds and turns ----------------------------------------------------------------------------

// True if the meld is valid.
struct Reading {
    rummi_problem problem;
    rummi_meld_kind kind;
    int points;
    Tiles faces;
    std::string message;
    explicit operator bool() const { return problem == RUMMI_PROBLEM_NONE; }
};

inline Reading read_meld(const Tiles &meld, const Rules &rules = {}) {
    rummi_reading read;
    std::string message = detail::call(rummi_meld_read, &rules, detail::span(meld), &read);
    const std::size_t faces = read.problem == RUMMI_PROBLEM_NONE ? meld.size() : 0;
    return {read.problem, read.kind, read.points, Tiles(read.faces, read.faces + faces), message};
}

// True if the play is legal.
struct Verdict {
    rummi_reason reason;
    rummi_problem problem;
    std::optional<int> meld_index, points;
    Tiles tiles, played;
    std::string message;
    explicit operator bool() const { return reason == RUMMI_REASON_OK; }
};

inline Verdict check_turn(const Table &before, const Tiles &rack, const Table &after, bool opened,
                          const Rules &rules = {}) {
    using namespace detail;
    const Bytes old_bytes = flatten(before), new_bytes = flatten(after);
    const rummi_turn turn{span(old_bytes), span(rack), span(new_bytes), opened};
    rummi_verdict verdict;
    std::string message = call(rummi_turn_explain, &rules, &turn, &verdict);
    return {verdict.reason, verdict.problem, unless_negative(verdict.meld_index),
            unless_negative(verdict.points), tiles(verdict.tiles), tiles(verdict.played), message};
}

inline std::vector<rummi_origin> trace(const Table &before, const Table &after) {
    using namespace detail;
    rummi_origins origins;
    call(rummi_table_trace, span(flatten(before)), span(flatten(after)), &origins);
    return std::vector<rummi_origin>(origins.data, origins.data + origins.len);
}

struct Step {
    rummi_step_kind kind;
    rummi_place source, target;
    Tiles tiles;
    std::string text;
};

// How a person gets from one table to the other, such as that of a move.
inline std::vector<Step> steps(const Table &before, const Table &after) {
    using namespace detail;
    const Bytes old_bytes = flatten(before), new_bytes = flatten(after);
    const Bytes text = fill(rummi_steps_format, span(old_bytes), span(new_bytes));
    std::vector<rummi_step> listed(static_cast<size_t>(std::count(text.begin(), text.end(), '\n')));
    rummi_buffer buffer{listed.data(), listed.size() * sizeof(rummi_step), 0, 0};
    call(rummi_steps_list, span(old_bytes), span(new_bytes), &buffer);

    std::vector<Step> all;
    auto line = text.begin();
    for (const rummi_step &step : listed) {
        const auto end = std::find(line, text.end(), '\n');
        all.push_back({step.kind, step.source, step.target, tiles(step.tiles), {line, end}});
        line = end + 1;
    }
    return all;
}

// ---- The solver ---------------------------------------------------------------------------------

struct Search : rummi_search {
    Search() { detail::init<rummi_search>(rummi_search_init, this); }
};

struct Move {
    Table table;
    Tiles played;
    bool optimal;
    std::uint32_t kept;
};

// Owns an ample workspace. Give each thread its own.
class Solver {
public:
    explicit Solver(const Rules &rules = {}) : rules_(rules), memory_(ample(rules)) {}

    // Nothing, if it is proved that nothing can be played.
    std::optional<Move> best_move(const Table &table, const Tiles &rack, bool opened,
                                  const Search &search = {}) {
        using namespace detail;
        const Bytes bytes = flatten(table);
        const rummi_position position{span(bytes), span(rack), opened};
        rummi_move best;
        call(rummi_move_find, workspace(), memory_.size(), &rules_, &position, &search, &best);
        if (!best.found) return std::nullopt;
        return Move{rows(RUMMI_SPAN(best.table)), tiles(best.played), best.optimal, best.kept};
    }

    std::optional<Table> partition(const Tiles &tiles, const Search &search = {}) {
        bool found;
        rummi_table table;
        detail::call(rummi_tiles_partition, workspace(), memory_.size(), &rules_,
                     detail::span(tiles), &search, &found, &table);
        if (!found) return std::nullopt;
        return detail::rows(RUMMI_SPAN(table));
    }

private:
    static std::size_t ample(const Rules &rules) {
        std::size_t size;
        detail::call(rummi_workspace_size, &rules, nullptr, &size);
        return size;
    }

    rummi_workspace *workspace() { return memory_.as<rummi_workspace>(); }

    Rules rules_;
    detail::Memory memory_;
};

// ---- Scores -------------------------------------------------------------------------------------

inline rummi_result score_racks(const std::vector<Tiles> &racks, const Rules &rules = {}) {
    std::vector<rummi_span> spans;
    for (const Tiles &rack : racks) spans.push_back(detail::span(rack));
    rummi_result result;
    detail::call(rummi_racks_score, &rules, spans.data(), detail::count(spans.size()), &result);
    return result;
}

inline rummi_standings rank_match(std::uint32_t players, const std::vector<rummi_result> &results,
                                  rummi_rank_by by = RUMMI_RANK_BY_POINTS,
                                  const Rules &rules = {}) {
    rummi_standings standings;
    detail::call(rummi_match_rank, &rules, players, results.data(), results.size(), by, &standings);
    return standings;
}

// ---- Games --------------------------------------------------------------------------------------

struct Event {
    rummi_event_kind kind;
    Seat seat;
    std::uint32_t revision, drawn;
    Millis time;
    Tiles played;
    Table table;
};

// The vectors of flags and sizes are by seat.
struct View {
    Seat seat, current;
    std::uint32_t revision, pool_size;
    Table table;
    Tiles rack;
    std::vector<int> rack_sizes;
    std::vector<bool> opened, resigned;
    std::optional<Millis> deadline, time_left;
    std::optional<rummi_result> result;
};

// A value: a copy is a game of its own. One that was moved from throws.
class Game {
public:
    Game(std::uint32_t players, const rummi_seed &seed, Millis now, const Rules &rules = {},
         Seat first = RUMMI_NO_SEAT) {
        detail::call(rummi_game_deal, get(), memory_.size(), &rules, players, first, seed,
                     now.count());
    }

    static Game arrange(const rummi_layout &layout, const rummi_seed &seed, Millis now,
                        const Rules &rules = {}) {
        Game game;
        detail::call(rummi_game_arrange, game.get(), game.memory_.size(), &rules, &layout, seed,
                     now.count());
        return game;
    }

    static Game load(const Bytes &snapshot) {
        Game game;
        detail::call(rummi_game_load, game.get(), game.memory_.size(), detail::span(snapshot));
        return game;
    }

    Bytes save() const { return detail::fill(rummi_game_save, get()); }

    Rules rules() const {
        Rules rules;
        detail::call(rummi_game_get_rules, get(), &rules);
        return rules;
    }

    View view(Seat seat, Millis now) const {
        rummi_view seen;
        detail::call(rummi_game_view, get(), seat, now.count(), &seen);
        View view{seen.seat, seen.current, seen.revision, seen.pool_size,
                  detail::rows(RUMMI_SPAN(seen.table)), detail::tiles(seen.rack),
                  {seen.rack_sizes, seen.rack_sizes + seen.players},
                  std::vector<bool>(seen.opened, seen.opened + seen.players),
                  std::vector<bool>(seen.resigned, seen.resigned + seen.players), {}, {}, {}};
        if (seen.clock == RUMMI_CLOCK_RUNNING) view.deadline = Millis(seen.deadline);
        if (seen.clock != RUMMI_CLOCK_OFF) view.time_left = Millis(seen.time_left);
        if (seen.result.ending != RUMMI_ENDING_NONE) view.result = seen.result;
        return view;
    }

    Event play(Seat seat, const Table &after, Millis now,
               std::uint32_t expect = RUMMI_ANY_REVISION) {
        const Bytes bytes = detail::flatten(after);
        return *act(rummi_game_play, seat, expect, now.count(), detail::span(bytes));
    }

    Event draw(Seat seat, Millis now, std::uint32_t expect = RUMMI_ANY_REVISION) {
        return *act(rummi_game_draw, seat, expect, now.count());
    }

    Event give_up(Seat seat, Millis now, std::uint32_t expect = RUMMI_ANY_REVISION,
                  const std::optional<Table> &restored = {}) {
        return *restore(rummi_game_give_up, restored, seat, expect, now.count());
    }

    Event resign(Seat seat, Millis now, std::uint32_t expect = RUMMI_ANY_REVISION) {
        return *act(rummi_game_resign, seat, expect, now.count());
    }

    std::optional<Event> tick(Millis now, const std::optional<Table> &restored = {}) {
        return restore(rummi_game_tick, restored, now.count());
    }

    std::optional<Event> pause(Millis now) { return act(rummi_game_pause, now.count()); }
    std::optional<Event> resume(Millis now) { return act(rummi_game_resume, now.count()); }

    // For the functions of rummicore.h.
    rummi_game *get() { return memory_.as<rummi_game>(); }
    const rummi_game *get() const { return memory_.as<rummi_game>(); }

private:
    Game() = default;

    template <class Function, class... Arguments>
    std::optional<Event> act(Function function, Arguments... arguments) {
        rummi_event event;
        detail::call(function, get(), arguments..., &event);
        if (event.kind == RUMMI_EVENT_KIND_NONE) return std::nullopt;
        return Event{event.kind, event.seat, event.revision, event.drawn, Millis(event.time),
                     detail::tiles(event.played), detail::rows(RUMMI_SPAN(event.table))};
    }

    template <class Function, class... Arguments>
    std::optional<Event> restore(Function function, const std::optional<Table> &restored,
                                 Arguments... arguments) {
        const Bytes bytes = restored ? detail::flatten(*restored) : Bytes();
        const rummi_span table = detail::span(bytes);
        return act(function, arguments..., restored ? &table : nullptr);
    }

    detail::Memory memory_{rummi_game_size()};
};

} // namespace rummi

#endif // RUMMICORE_HPP
