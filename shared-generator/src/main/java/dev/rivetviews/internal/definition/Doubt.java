package dev.rivetviews.internal.definition;

/** Something that makes a read fail or a deploy stop, unless the definition lists it in {@code accept}. */
public enum Doubt {
    /** The view would read the log with its owner's rights, and so get round the log's row policies. */
    ROW_SECURITY,
    /** A history's time is text, which is in the order of time only in one zone and layout. */
    TEXT_ORDER,
    /** A column and its fallback have types between which the reader's session converts. */
    SESSION_DEPENDENT_ORDER,
    /** The log looks like a buffer that holds only recent changes. */
    LOG_IS_BUFFER,
    /** The log lacks the column by which its producer shows that it logs deletes. */
    NO_DELETE_MARKER,
    /** The server is part of a cluster, and the view would exist on this node alone. */
    ONE_NODE
}
