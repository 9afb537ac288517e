package dev.rivetviews.it.engine;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a test, or all the tests of a class, in the extended suite. A test that takes a {@link TestEngine} as a parameter
 * needs no mark, since each of its runs goes by the engine.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Extended {}
