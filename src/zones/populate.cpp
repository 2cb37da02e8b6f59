// Every cell draws a lot, from the rule's stream and the cell's place in its room, and the lowest lots win.
// So each eligible cell is equally likely however the zone is cut up, and a small change moves few items.
#include "zones/populate.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "model/selection.h"
#include "zones/ground.h"

#include <numeric>

namespace undercroft {
namespace {

const Word& draw(const KindTable& table, Random& random) {
    int total = 0;
    for (const auto& [kind, weight] : table)
        total += weight;
    auto entry = table.begin();
    for (int lot = random.between(1, total); lot > entry->second; ++entry)
        lot -= entry->second;
    return entry->first;
}

/// One rule of one zone, being run.
class Placer {
public:
    Placer(Level& level, Ground& ground, const Zone& zone, int index, std::set<Cell>& struck)
        : level_(level),
          ground_(ground),
          zone_(zone),
          rule_(zone.rules[index]),
          struck_(struck),
          demand_(level, rule_),
          stream_(Random{level.recipe().seed, zone.id.text(), zone.seed, std::to_string(index)}()),
          shortfall_{.rule = index} {}

    /// `kept` is how many of its items are in sites that it may not touch. Says how far it fell short, if it
    /// did.
    std::optional<Shortfall> run(const std::vector<const Site*>& sites, int kept) {
        int least = 0;
        if (rule_.amount == Amount::PerRoom) {
            for (const Site* site : sites) {
                const int wanted = Random(stream_ ^ site->hash).between(rule_.count.least, rule_.count.most);
                if (wanted > 0 && (site->room || zone_.scope == Scope::Hallways) && enter(*site)) {
                    least += rule_.count.least;
                    place(wanted);
                }
            }
        } else {
            lots_.reserve(
                std::accumulate(sites.begin(), sites.end(), std::size_t{0},
                                [](std::size_t sum, const Site* site) { return sum + site->plots.size(); }));
            for (const Site* site : sites)
                enter(*site);
            Random random(stream_);
            int wanted = random.between(rule_.count.least, rule_.count.most);
            if (rule_.amount == Amount::Density)
                wanted = static_cast<int>((std::ssize(lots_) * wanted + 5'000) / 10'000);
            else
                least = rule_.count.least;
            shortfall_.wanted = shortfall_.placed =
                rule_.amount == Amount::Count ? std::min(kept, wanted) : 0;
            place(wanted - shortfall_.placed);
        }
        return shortfall_.placed < least ? std::optional(shortfall_) : std::nullopt;
    }

private:
    struct Lot {
        std::uint64_t number;
        const Plot* plot;
        bool operator<(const Lot& other) const {
            return number != other.number ? number < other.number : plot->cell < other.plot->cell;
        }
    };

    /// Enters the site's cells in the draw. False if the rule passes over the site on purpose.
    bool enter(const Site& site) {
        const std::size_t before = lots_.size();
        ground_.forEachFit(zone_, demand_, site, [&](const Plot& plot) {
            const Offset within = plot.cell - site.origin;
            lots_.push_back(
                {Random(stream_ ^ site.hash ^
                        (static_cast<std::uint64_t>(within.dx) << 32U | static_cast<unsigned>(within.dy)))(),
                 &plot});
        });
        bool usable = lots_.size() > before;
        if (!usable && rule_.amount == Amount::PerRoom)
            ground_.forEachFit(zone_, demand_.anywhere(), site, [&](const Plot&) { usable = true; });
        return usable;
    }

    /// Few lots are ever reached, so they are put in order a batch at a time. Their numbers are evenly
    /// spread, which says how high a batch has to go.
    void place(int wanted) {
        shortfall_.wanted += wanted;
        constexpr std::uint64_t highest = Random::max();
        std::uint64_t batch = std::max(wanted, 0) * 3 / 2 + 2;
        for (auto next = lots_.begin(); wanted > 0 && next != lots_.end(); batch *= 2) {
            const std::uint64_t limit = batch >= lots_.size() ? highest : highest / lots_.size() * batch;
            const auto last =
                std::partition(next, lots_.end(), [&](const Lot& lot) { return lot.number <= limit; });
            std::sort(next, last);
            for (; wanted > 0 && next != last; ++next) {
                if (isSpacedOut(next->plot->cell) && put(*next)) {
                    --wanted;
                    ++shortfall_.placed;
                    notePlaced(next->plot->cell);
                }
            }
        }
        lots_.clear();
    }

    /// Squares of this size hold one item each at most.
    Cell squareOf(Cell cell) const {
        return {(cell.x + limits::coordinate) / (rule_.spacing + 1),
                (cell.y + limits::coordinate) / (rule_.spacing + 1)};
    }

    void notePlaced(Cell cell) {
        if (rule_.spacing > 0)
            placed_.emplace(squareOf(cell), cell);
    }

    bool isSpacedOut(Cell cell) const {
        const auto [column, row] = squareOf(cell);
        for (int i = 0; i < 9 && !placed_.empty(); ++i)
            if (const auto near = placed_.find({column - 1 + i % 3, row - 1 + i / 3});
                near != placed_.end() && Box(cell).grown(rule_.spacing).contains(near->second))
                return false;
        return true;
    }

    /// A cell that was struck out wins its draw, and stays as the designer left it.
    bool put(const Lot& lot) {
        Board& board = ground_.board();
        const auto spots = ground_.footprint(rule_, *lot.plot);
        if (!std::ranges::all_of(spots, [&](Spot spot) {
                return struck_.contains(board.cellOf(spot)) || ground_.isFree(spot, demand_.bulky());
            }))
            return false;
        Random random(lot.number);
        const Word& kind = draw(rule_.kinds, random);
        for (const Spot spot : spots) {
            const auto add = [&](const Word& what) {
                level_.put(Item{.id = level_.freshId<Item>(random),
                                .kind = what,
                                .at = board.cellOf(spot),
                                .key = Word(what == kinds::key ? smallKey : ""),
                                .zone = zone_.id});
                board.addItem(spot, what);
            };
            if (struck_.erase(board.cellOf(spot)) > 0) {
                board.addItem(spot, {});
                continue;
            }
            add(kind);
            if (kind == kinds::chest && !rule_.holds.empty())
                if (const Word& held = draw(rule_.holds, random); fitsInChest(level_, held))
                    add(held);
        }
        return true;
    }

    Level& level_;
    Ground& ground_;
    const Zone& zone_;
    const Rule& rule_;
    std::set<Cell>& struck_;
    Demand demand_;
    std::uint64_t stream_;
    Shortfall shortfall_;
    std::vector<Lot> lots_;
    boost::unordered_flat_map<Cell, Cell> placed_;
};

/// The kinds of a zone's items that stay where they are. Unset for a zone that may place things anywhere.
using Spared = std::optional<std::multiset<Word>>;

void run(Level& level, Ground& ground, Zone zone, Spared spared) {
    std::vector<const Site*> sites = ground.sitesOf(zone);
    // A zone that was kept out of some of its floor cannot be said to have run out.
    const auto isPinned = [&](const Site* site) {
        return site->room ? site->room->pinned : isKept(level, *site->hallway);
    };
    const bool whole = !spared || std::erase_if(sites, isPinned) == 0;
    std::set<Cell> struck = zone.struck;
    zone.shortfalls.clear();
    for (int index = 0; index < std::ssize(zone.rules); ++index) {
        const Rule& rule = zone.rules[index];
        if (rule.kinds.empty() || !rule.depths.contains(level.recipe().depth))
            continue;
        const auto kept =
            spared ? std::erase_if(*spared, [&](const Word& kind) { return rule.kinds.contains(kind); }) : 0;
        if (const auto shortfall =
                Placer(level, ground, zone, index, struck).run(sites, static_cast<int>(kept));
            shortfall && (whole || rule.amount == Amount::PerRoom))
            zone.shortfalls.push_back(*shortfall);
    }
    if (zone != level[zone.id])
        level.put(std::move(zone));
}

void takeAway(Level& level, const ZoneId& id) {
    const Level before = level;
    for (const Item& item : before.items().all())
        if (item.zone == id)
            level.erase(item.id);
}

} // namespace

void runZone(Level& level, const ZoneId& id) {
    const Zone zone = level[id];
    takeAway(level, id);
    Ground ground(level, std::span(&zone, 1));
    run(level, ground, zone, {});
}

void rerollZone(Level& level, const ZoneId& id, const std::string& seed) {
    level.change(id, [&](Zone& zone) {
        zone.seed = seed;
        zone.struck.clear();
    });
    runZone(level, id);
}

void populate(Level& level, Populating how, const std::optional<std::string>& seed, Cancel cancel) {
    const Level before = level;
    std::map<ZoneId, std::multiset<Word>> spared;
    for (const Item& item : before.items().all()) {
        if (item.zone.empty() || !before.zones().find(item.zone))
            continue;
        std::multiset<Word>& kept = spared[item.zone];
        if (isPinnedAt(before, item.at))
            kept.insert(item.kind);
        else
            level.erase(item.id);
    }
    std::vector<Zone> zones;
    std::ranges::copy(before.zones().all(), std::back_inserter(zones));
    Ground ground(level, zones);
    for (Zone& zone : zones) {
        cancel.check();
        const bool isNew = how == Populating::SpareOnceFurnished && (zone.scope == Scope::Area || !seed) &&
                           !spared.contains(zone.id) && zone.struck.empty();
        if (seed) {
            zone.seed = *seed;
            std::erase_if(zone.struck, [&](Cell cell) { return !isPinnedAt(before, cell); });
        }
        run(level, ground, zone, isNew ? Spared() : Spared(spared[zone.id]));
    }
}

std::vector<Cell> eligibleCells(const Level& level, const ZoneId& id, int rule) {
    const Zone& zone = level[id];
    Level bare = level;
    takeAway(bare, id);
    Ground ground(bare, std::span(&zone, 1));
    const Demand demand(level, zone.rules.at(rule));
    std::vector<Cell> cells;
    const auto add = [&](const Plot& plot) {
        if (ground.isFree(plot.spot, demand.bulky()))
            for (const Spot spot : ground.footprint(zone.rules[rule], plot))
                cells.push_back(ground.board().cellOf(spot));
    };
    for (const Site* site : ground.sitesOf(zone))
        ground.forEachFit(zone, demand, *site, add);
    return cells;
}

} // namespace undercroft
