package dev.rivetviews.it.contract;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;

@Extended
class StoredPostgresContractTest extends WarehouseContract {
    @Override
    Scratch open() {
        return TestEngine.POSTGRES.open();
    }

    @Override
    boolean stored() {
        return true;
    }
}
