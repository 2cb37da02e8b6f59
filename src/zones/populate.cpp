// Every cell draws a lot, from the rule's stream and the cell's place in its room, and the lowest lots win.
// So each eligible cell is equally likely however the zone is cut up, and a small change moves few items.
#include "zones/populate.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "model/selection.h"
#include "zones/ground.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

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

/// Items go into the level together and in order of place, which on a large level is far quicker.
class Delivery {
public:
    /// The item's id is drawn from `lot`.
    void add(Item item, const Site& site, std::uint64_t lot) {
        parcels_.push_back({std::move(item), &site, lot});
    }
    void putInto(Level& level) {
        std::vector<std::uint64_t> order(parcels_.size());
        for (std::size_t i = 0; i < order.size(); ++i)
            order[i] = static_cast<std::uint64_t>(parcels_[i].site->index) << 32U | i;
        boost::sort::pdqsort(order.begin(), order.end());
        for (const std::uint64_t place : order) {
            Parcel& parcel = parcels_[static_cast<std::uint32_t>(place)];
            Random random(parcel.lot);
            parcel.item.id = level.freshId<Item>(random, parcel.site->id());
            level.put(std::move(parcel.item));
        }
    }

private:
    struct Parcel {
        Item item;
        const Site* site;
        std::uint64_t lot;
    };
    std::vector<Parcel> parcels_;
};

/// One rule of one zone, being run.
class Placer {
public:
    Placer(Ground& ground, Delivery& delivery, const Zone& zone, int index, std::set<Cell>& struck)
        : level_(ground.board().level()),
          ground_(ground),
          delivery_(delivery),
          zone_(zone),
          rule_(zone.rules[index]),
          struck_(struck),
          demand_(level_, rule_),
          stream_(Random{level_.recipe().seed, zone.id.text(), zone.seed, std::to_string(index)}()),
          shortfall_{.rule = index} {}

    /// `kept` is how many of its items are in sites that it may not touch. Says how far it fell short, if it
    /// did.
    std::optional<Shortfall> run(const std::vector<const Site*>& sites, int kept) {
        int least = 0;
        if (rule_.amount == Amount::PerRoom) {
            for (const Site* const& site : sites) {
                const int wanted = Random(stream_ ^ site->hash).between(rule_.count.least, rule_.count.most);
                if (wanted > 0 && (site->room || zone_.scope == Scope::Hallways) && isUsable(*site)) {
                    least += rule_.count.least;
                    place({&site, 1}, [&](std::int64_t /*cells*/) { return wanted; });
                }
            }
        } else if (const int amount = Random(stream_).between(rule_.count.least, rule_.count.most);
                   rule_.amount == Amount::Density) {
            place(sites,
                  [&](std::int64_t cells) { return static_cast<int>((cells * amount + 5'000) / 10'000); });
        } else {
            least = rule_.count.least;
            shortfall_.wanted = shortfall_.placed = std::min(kept, amount);
            place(sites, [&](std::int64_t /*cells*/) { return std::max(0, amount - kept); });
        }
        return shortfall_.placed < least ? std::optional(shortfall_) : std::nullopt;
    }

private:
    using Sites = std::span<const Site* const>;

    struct Lot {
        std::uint64_t number;
        const Plot* plot;
        const Site* site;

        bool operator<(const Lot& other) const {
            return number != other.number ? number < other.number : plot < other.plot;
        }
    };

    /// False if the rule passes over the site on purpose.
    bool isUsable(const Site& site) const {
        bool usable = false;
        ground_.forEachPlot(zone_, demand_.anywhere(), site,
                            [&](const Plot&, bool fits) { usable = usable || fits; });
        return usable;
    }

    /// Puts in order the lots from `lowest` to `highest`. Returns how many cells take part in the draw.
    std::int64_t drawLots(Sites sites, std::uint64_t lowest, std::uint64_t highest) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
        std::int64_t cells = 0;
        lots_.clear();
        for (const Site* site : sites)
            ground_.forEachPlot(zone_, demand_, *site, [&, stream = stream_](const Plot& plot, bool fits) {
                const std::uint64_t number = (plot.luck ^ stream) * goldenRatio;
                cells += static_cast<int>(fits);
                if ((static_cast<int>(fits) & static_cast<int>(number - lowest <= highest - lowest)) != 0)
                    lots_.push_back({number, &plot, site});
            });
        std::ranges::sort(lots_, std::less());
        return cells;
    }

    /// Few lots are ever reached, so they are drawn a batch at a time. Their numbers are evenly spread, which
    /// says how high a batch has to go. `wantedOf` says how many items are wanted on so many cells.
    void place(Sites sites, const auto& wantedOf) {
        const std::int64_t plots =
            std::accumulate(sites.begin(), sites.end(), std::int64_t{0},
                            [](std::int64_t sum, const Site* site) { return sum + std::ssize(site->plots); });
        const auto limitOf = [&](std::int64_t batch) {
            return batch >= plots ? Random::max() : Random::max() / plots * batch;
        };
        std::int64_t batch = wantedOf(plots) * 3 / 2 + 8;
        int wanted = wantedOf(drawLots(sites, 0, limitOf(batch)));
        shortfall_.wanted += wanted;
        for (;; batch *= 4) {
            for (auto lot = lots_.begin(); wanted > 0 && lot != lots_.end(); ++lot) {
                if (const Cell cell = ground_.board().cellOf(lot->plot->spot);
                    isSpacedOut(cell) && put(*lot)) {
                    --wanted;
                    ++shortfall_.placed;
                    notePlaced(cell);
                }
            }
            if (wanted == 0 || batch >= plots)
                return;
            drawLots(sites, limitOf(batch) + 1, limitOf(4 * batch));
        }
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
                delivery_.add({.kind = what,
                               .at = board.cellOf(spot),
                               .key = Word(what == kinds::key ? smallKey : ""),
                               .zone = zone_.id},
                              *lot.site, random());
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

    const Level& level_;
    Ground& ground_;
    Delivery& delivery_;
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

void run(Level& level, Ground& ground, Delivery& delivery, Zone zone, Spared spared) {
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
                Placer(ground, delivery, zone, index, struck).run(sites, static_cast<int>(kept));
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
    Delivery delivery;
    run(level, ground, delivery, zone, {});
    delivery.putInto(level);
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
    Delivery delivery;
    for (Zone& zone : zones) {
        cancel.check();
        const bool isNew = how == Populating::SpareOnceFurnished && (zone.scope == Scope::Area || !seed) &&
                           !spared.contains(zone.id) && zone.struck.empty();
        if (seed) {
            zone.seed = *seed;
            std::erase_if(zone.struck, [&](Cell cell) { return !isPinnedAt(before, cell); });
        }
        run(level, ground, delivery, zone, isNew ? Spared() : Spared(spared[zone.id]));
    }
    delivery.putInto(level);
}

std::vector<Cell> eligibleCells(const Level& level, const ZoneId& id, int rule) {
    const Zone& zone = level[id];
    Level bare = level;
    takeAway(bare, id);
    Ground ground(bare, std::span(&zone, 1));
    const Demand demand(level, zone.rules.at(rule));
    std::vector<Cell> cells;
    const auto add = [&](const Plot& plot, bool fits) {
        if (fits && ground.isFree(plot.spot, demand.bulky()))
            for (const Spot spot : ground.footprint(zone.rules[rule], plot))
                cells.push_back(ground.board().cellOf(spot));
    };
    for (const Site* site : ground.sitesOf(zone))
        ground.forEachPlot(zone, demand, *site, add);
    return cells;
}

} // namespace undercroft
