package dev.rivetviews.internal.definition;

import java.util.List;

/** How the value of a source is read: the word after its {@code as}. */
public enum Reading {
    /** Compared as the column's own type, and text byte by byte. */
    VALUE,
    INTEGER,
    HEX,
    LSN,
    FILE_NUMBER,
    FILE_OFFSET,
    EPOCH_MILLIS,
    EPOCH_MICROS;

    public static final List<Reading> ORDERS = List.of(VALUE, INTEGER, HEX, LSN, FILE_NUMBER, FILE_OFFSET);
    public static final List<Reading> TIMES = List.of(EPOCH_MILLIS, EPOCH_MICROS);
}
