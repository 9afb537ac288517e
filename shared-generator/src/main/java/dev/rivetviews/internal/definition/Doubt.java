package dev.rivetviews.internal.definition;

/** Something that makes a read fail or a deploy stop, unless the definition lists it in {@code accept}. */
public enum Doubt {
    /** The view would read the log with its owner's rights, and so get round the log's row policies. */
    ROW_SECURITY
}
