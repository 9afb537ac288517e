package dev.rivetviews.internal.live;

import dev.rivetviews.internal.script.ViewChange;

/**
 * One change of a history.
 *
 * @param label what users know it by, such as a file name
 * @param reissue tells users how to have the same definition deployed again
 */
public record Migration(String label, ViewChange change, String reissue) {
    /** For a caller that cannot tell what kind of migration it is, as a host cannot. */
    public static final String ANY_REISSUE =
            "Run generate if the project file lists the view. Otherwise copy its definition into a new migration or, in a repeatable one, raise revision. Then deploy.";

    public Migration(String label, ViewChange change) {
        this(label, change, ANY_REISSUE);
    }
}
