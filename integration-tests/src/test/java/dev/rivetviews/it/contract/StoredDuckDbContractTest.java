package dev.rivetviews.it.contract;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;

@Extended
class StoredDuckDbContractTest extends WarehouseContract {
    @Override
    Scratch open() {
        return TestEngine.DUCKDB.open();
    }

    @Override
    boolean stored() {
        return true;
    }
}
