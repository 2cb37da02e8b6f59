// Shows and edits whatever is selected, one thing or many. With nothing selected, the level itself.
#pragma once

#include "editor/widgets/field_form.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/property_table.h"

#include <QLabel>

namespace undercroft {

class Inspector : public Panel {
    Q_OBJECT
public:
    explicit Inspector(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// A field of one kind of thing, which applies where `get` has a value for all that are selected.
    template <class Thing>
    void addField(Field field, const std::function<QVariant(const Thing&)>& get,
                  std::function<void(Level&, const Id<Thing>&, const QVariant&)> set);
    /// The same, for a value that is given to them all at once.
    template <class Thing>
    void addJointField(Field field, const std::function<QVariant(const Thing&)>& get,
                       std::function<void(Level&, const Ids<Thing>&, const QVariant&, Cancel)> set);
    void addDetail(Field field, std::function<QString(const Details&)> get,
                   std::function<void(Details&, const QString&)> set);
    void addLevelField(Field field, std::function<QVariant(const Header&)> get,
                       std::function<void(Header&, const QVariant&)> set);
    void addRoomFields();
    void addWayFields();
    void addItemFields();
    void addLevelFields();
    void change(const Field& field, const std::function<void(Draft&, Cancel)>& edit);
    void changeDetails(Draft& draft, const std::function<void(Details&)>& edit) const;
    void showProperties();

    PerThing<Found> things_;
    std::vector<const Details*> details_;
    QLabel* title_;
    FieldForm* form_;
    PropertyTable* properties_;
};

} // namespace undercroft
