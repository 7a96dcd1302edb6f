package dev.chunkscope.source.unity.dotnet;

import java.util.List;

/**
 * What a column of a metadata table holds: a number, a place in a heap, or a row of one of several
 * tables, told apart by a tag in its low bits (II.24.2.6).
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum Column {
  U16,
  U32,
  STRING,
  GUID,
  BLOB,
  TYPE_ROW(Table.TYPE_DEF),
  FIELD_ROW(Table.FIELD),
  METHOD_ROW(Table.METHOD_DEF),
  PARAM_ROW(Table.PARAM),
  EVENT_ROW(Table.EVENT),
  PROPERTY_ROW(Table.PROPERTY),
  MODULE_REF_ROW(Table.MODULE_REF),
  ASSEMBLY_REF_ROW(Table.ASSEMBLY_REF),
  GENERIC_PARAM_ROW(Table.GENERIC_PARAM),
  TYPE_DEF_OR_REF(Table.TYPE_DEF, Table.TYPE_REF, Table.TYPE_SPEC),
  HAS_CONSTANT(Table.FIELD, Table.PARAM, Table.PROPERTY),
  HAS_ATTRIBUTE(
      Table.METHOD_DEF,
      Table.FIELD,
      Table.TYPE_REF,
      Table.TYPE_DEF,
      Table.PARAM,
      Table.INTERFACE_IMPL,
      Table.MEMBER_REF,
      Table.MODULE,
      Table.DECL_SECURITY,
      Table.PROPERTY,
      Table.EVENT,
      Table.STAND_ALONE_SIG,
      Table.MODULE_REF,
      Table.TYPE_SPEC,
      Table.ASSEMBLY,
      Table.ASSEMBLY_REF,
      Table.FILE,
      Table.EXPORTED_TYPE,
      Table.MANIFEST_RESOURCE,
      Table.GENERIC_PARAM,
      Table.GENERIC_PARAM_CONSTRAINT,
      Table.METHOD_SPEC),
  HAS_MARSHAL(Table.FIELD, Table.PARAM),
  HAS_SECURITY(Table.TYPE_DEF, Table.METHOD_DEF, Table.ASSEMBLY),
  MEMBER_PARENT(
      Table.TYPE_DEF, Table.TYPE_REF, Table.MODULE_REF, Table.METHOD_DEF, Table.TYPE_SPEC),
  HAS_SEMANTICS(Table.EVENT, Table.PROPERTY),
  METHOD_DEF_OR_REF(Table.METHOD_DEF, Table.MEMBER_REF),
  MEMBER_FORWARDED(Table.FIELD, Table.METHOD_DEF),
  IMPLEMENTATION(Table.FILE, Table.ASSEMBLY_REF, Table.EXPORTED_TYPE),
  /** Tags 0, 1 and 4 are unused. The one-row module table stands in for them. */
  CONSTRUCTOR(Table.MODULE, Table.MODULE, Table.METHOD_DEF, Table.MEMBER_REF, Table.MODULE),
  RESOLUTION_SCOPE(Table.MODULE, Table.MODULE_REF, Table.ASSEMBLY_REF, Table.TYPE_REF),
  TYPE_OR_METHOD(Table.TYPE_DEF, Table.METHOD_DEF);

  /** The tables that it may point into, by tag. */
  final List<Table> targets;

  final int tagBits;

  Column(Table... targets) {
    this.targets = List.of(targets);
    tagBits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, targets.length - 1));
  }

  /** The columns of a table. Even those of unread tables count, for they place the later ones. */
  static List<Column> of(Table table) {
    return switch (table) {
      case MODULE -> List.of(U16, STRING, GUID, GUID, GUID);
      case TYPE_REF -> List.of(RESOLUTION_SCOPE, STRING, STRING);
      case TYPE_DEF -> List.of(U32, STRING, STRING, TYPE_DEF_OR_REF, FIELD_ROW, METHOD_ROW);
      case FIELD_PTR -> List.of(FIELD_ROW);
      case FIELD, PROPERTY -> List.of(U16, STRING, BLOB);
      case METHOD_PTR -> List.of(METHOD_ROW);
      case METHOD_DEF -> List.of(U32, U16, U16, STRING, BLOB, PARAM_ROW);
      case PARAM_PTR -> List.of(PARAM_ROW);
      case PARAM -> List.of(U16, U16, STRING);
      case INTERFACE_IMPL -> List.of(TYPE_ROW, TYPE_DEF_OR_REF);
      case MEMBER_REF -> List.of(MEMBER_PARENT, STRING, BLOB);
      case CONSTANT -> List.of(U16, HAS_CONSTANT, BLOB);
      case CUSTOM_ATTRIBUTE -> List.of(HAS_ATTRIBUTE, CONSTRUCTOR, BLOB);
      case FIELD_MARSHAL -> List.of(HAS_MARSHAL, BLOB);
      case DECL_SECURITY -> List.of(U16, HAS_SECURITY, BLOB);
      case CLASS_LAYOUT -> List.of(U16, U32, TYPE_ROW);
      case FIELD_LAYOUT, FIELD_RVA -> List.of(U32, FIELD_ROW);
      case STAND_ALONE_SIG, TYPE_SPEC -> List.of(BLOB);
      case EVENT_MAP -> List.of(TYPE_ROW, EVENT_ROW);
      case EVENT_PTR -> List.of(EVENT_ROW);
      case EVENT -> List.of(U16, STRING, TYPE_DEF_OR_REF);
      case PROPERTY_MAP -> List.of(TYPE_ROW, PROPERTY_ROW);
      case PROPERTY_PTR -> List.of(PROPERTY_ROW);
      case METHOD_SEMANTICS -> List.of(U16, METHOD_ROW, HAS_SEMANTICS);
      case METHOD_IMPL -> List.of(TYPE_ROW, METHOD_DEF_OR_REF, METHOD_DEF_OR_REF);
      case MODULE_REF -> List.of(STRING);
      case IMPL_MAP -> List.of(U16, MEMBER_FORWARDED, STRING, MODULE_REF_ROW);
      case ENC_LOG -> List.of(U32, U32);
      case ENC_MAP, ASSEMBLY_PROCESSOR -> List.of(U32);
      case ASSEMBLY -> List.of(U32, U16, U16, U16, U16, U32, BLOB, STRING, STRING);
      case ASSEMBLY_OS -> List.of(U32, U32, U32);
      case ASSEMBLY_REF -> List.of(U16, U16, U16, U16, U32, BLOB, STRING, STRING, BLOB);
      case ASSEMBLY_REF_PROCESSOR -> List.of(U32, ASSEMBLY_REF_ROW);
      case ASSEMBLY_REF_OS -> List.of(U32, U32, U32, ASSEMBLY_REF_ROW);
      case FILE -> List.of(U32, STRING, BLOB);
      case EXPORTED_TYPE -> List.of(U32, U32, STRING, STRING, IMPLEMENTATION);
      case MANIFEST_RESOURCE -> List.of(U32, U32, STRING, IMPLEMENTATION);
      case NESTED_CLASS -> List.of(TYPE_ROW, TYPE_ROW);
      case GENERIC_PARAM -> List.of(U16, U16, TYPE_OR_METHOD, STRING);
      case METHOD_SPEC -> List.of(METHOD_DEF_OR_REF, BLOB);
      case GENERIC_PARAM_CONSTRAINT -> List.of(GENERIC_PARAM_ROW, TYPE_DEF_OR_REF);
    };
  }
}
