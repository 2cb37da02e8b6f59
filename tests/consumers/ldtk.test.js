import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import Ajv from "ajv";
import { inProject, readJson, testEachLevel } from "./levels.js";

const shared = inProject("../shared");
const skip = !existsSync(shared) && "LDtk's schema is not beside the project";
let validate;

testEachLevel("the project meets LDtk's schema", (level) => {
  // Ajv does not know the draft by the address that this schema gives.
  validate ??= new Ajv({ strict: false }).compile({ ...readJson(`${shared}/data/ldtk/JSON_SCHEMA.json`), $schema: undefined });
  assert.ok(validate(readJson(level.export("ldtk"))), JSON.stringify(validate.errors));
}, { skip });

testEachLevel("LDtk's references resolve, and its editor gets the values that games get", (level) => {
  const { defs, levels: [only], nextUid, iid, dummyWorldIid } = readJson(level.export("ldtk"));
  const [layer] = only.layerInstances;
  const entities = layer.entityInstances;
  const uids = [only, ...defs.layers, ...defs.levelFields, ...defs.entities.flatMap((def) => [def, ...def.fieldDefs])].map(({ uid }) => uid);
  const iids = [iid, dummyWorldIid, ...[only, ...only.layerInstances, ...entities].map((each) => each.iid)];
  for (const ids of [uids, iids]) assert.equal(new Set(ids).size, ids.length);
  assert.ok(Math.max(...uids) < nextUid);
  assert.deepEqual(only.layerInstances.map((each) => [each.layerDefUid, each.levelId]), defs.layers.map(({ uid }) => [uid, only.uid]));

  const assertFields = (fields, definitions) => {
    assert.deepEqual(fields.map((each) => [each.defUid, each.__identifier, each.__type]), definitions.map((each) => [each.uid, each.identifier, each.__type]));
    for (const { __type, __value, realEditorValues } of fields) {
      const isReference = __type === "EntityRef";
      const edited = { id: isReference ? "V_String" : `V_${__type}`, params: [__value?.entityIid ?? __value] };
      assert.deepEqual(realEditorValues, __value === null ? [] : [edited]);
      if (isReference && __value)
        assert.deepEqual([__value.layerIid, __value.levelIid, __value.worldIid], [layer.iid, only.iid, dummyWorldIid]);
    }
  };
  assertFields(only.fieldInstances, defs.levelFields);
  for (const entity of entities) assertFields(entity.fieldInstances, defs.entities.find(({ uid }) => uid === entity.defUid).fieldDefs);
});
