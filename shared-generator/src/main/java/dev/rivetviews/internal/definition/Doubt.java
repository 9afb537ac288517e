package dev.rivetviews.internal.definition;

/** Something that makes a read fail or a deploy stop, unless the definition lists it in {@code accept}. */
public enum Doubt {
    /** A part of a row's key is NULL. */
    NULL_KEY,
    /** Rows tie in the whole order, and differ in what the view shows. */
    FULL_TIE,
    /** A live row ties with a delete, and no producer says which is later. */
    LIVE_OVER_DELETED,
    /** The view would show the placeholder of an unchanged value. */
    UNFILLED_PLACEHOLDER,
    /** A change loses to one that is over a day older by the producer's own time. */
    POSITION_RESET,
    /** A delete may concern the row that had the key before an insert took it. */
    KEY_SHIFT,
    /** A streamed change has no position. */
    POSITIONLESS_CHANGES,
    /** A key's latest change has NULL in the column that says where the log starts. */
    NULL_SINCE,
    /** A delete in a history has no time of its own. */
    UNTIMED_DELETE,
    /** The view would read the log with its owner's rights, and so get round the log's row policies. */
    ROW_SECURITY,
    /** Text ranks, or is a history's time, and its bytes may not be in the order that it means. */
    TEXT_ORDER,
    /** The key has a type or a collation in which different spellings are equal. */
    KEY_SPELLINGS,
    /** A column and its fallback have types between which the reader's session converts. */
    SESSION_DEPENDENT_ORDER,
    /** The log looks like a buffer that holds only recent changes. */
    LOG_IS_BUFFER,
    /** The log lacks the column by which its producer shows that it logs deletes. */
    NO_DELETE_MARKER,
    /** The server is part of a cluster, and the view would exist on this node alone. */
    ONE_NODE
}
