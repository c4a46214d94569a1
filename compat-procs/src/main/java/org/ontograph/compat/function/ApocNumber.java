package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.util.Locale;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Numbers as text: formatted for a language, or as decimals to compute with exactly. */
enum ApocNumber implements FunctionDefinition.OfScalar {
    ADD("apoc.number.exact.add(stringA :: STRING, stringB :: STRING) :: STRING", "The exact sum of two decimals."),
    DIV(
            "apoc.number.exact.div(stringA :: STRING, stringB :: STRING, precision = 0 :: INTEGER,"
                    + " roundingMode = 'HALF_UP' :: STRING) :: STRING",
            "The quotient of two decimals: exact, or to so many digits."),
    MUL(
            "apoc.number.exact.mul(stringA :: STRING, stringB :: STRING, precision = 0 :: INTEGER,"
                    + " roundingMode = 'HALF_UP' :: STRING) :: STRING",
            "The product of two decimals: exact, or to so many digits."),
    SUB(
            "apoc.number.exact.sub(stringA :: STRING, stringB :: STRING) :: STRING",
            "The exact difference of two decimals."),
    TO_EXACT("apoc.number.exact.toExact(number :: INTEGER) :: INTEGER", "An integer as it is."),
    TO_FLOAT(
            "apoc.number.exact.toFloat(string :: STRING, precision = 0 :: INTEGER, roundingMode = 'HALF_UP' :: STRING) :: FLOAT",
            "A decimal, rounded to so many digits, as a float."),
    TO_INTEGER(
            "apoc.number.exact.toInteger(string :: STRING, precision = 0 :: INTEGER,"
                    + " roundingMode = 'HALF_UP' :: STRING) :: INTEGER",
            "The whole part of a decimal."),
    FORMAT(
            "apoc.number.format(number :: ANY, pattern? = '' :: STRING, language? = '' :: STRING) :: STRING",
            "A number as text, by a pattern such as '#,##0.00'."),
    PARSE_FLOAT(
            "apoc.number.parseFloat(text :: STRING, pattern? = '' :: STRING, language? = '' :: STRING) :: FLOAT",
            "Reads a formatted number as a float; else null."),
    PARSE_INT(
            "apoc.number.parseInt(text :: STRING, pattern? = '' :: STRING, language? = '' :: STRING) :: INTEGER",
            "Reads a formatted number as an integer; else null.");

    /** Arithmetic on decimals cannot be cancelled, so their size is limited. */
    private static final int MAX_DIGITS = 100_000;

    private final FunctionDeclaration declaration;

    ApocNumber(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        if (call.value(0) instanceof StringValue text && text.value().isBlank()) {
            return NULL;
        }
        return switch (this) {
            case ADD -> toValue(decimal(call, 0).add(decimal(call, 1)).toPlainString());
            case DIV ->
                toValue(decimal(call, 0)
                        .divide(decimal(call, 1), rounding(call, 2))
                        .toPlainString());
            case MUL ->
                toValue(decimal(call, 0)
                        .multiply(decimal(call, 1), rounding(call, 2))
                        .toPlainString());
            case SUB -> toValue(decimal(call, 0).subtract(decimal(call, 1)).toPlainString());
            case TO_EXACT -> toValue(call.integer(0));
            case TO_FLOAT -> toValue(decimal(call, 0).round(rounding(call, 1)).doubleValue());
            case TO_INTEGER -> toValue(wholePart(call));
            case FORMAT -> format(call);
            case PARSE_FLOAT, PARSE_INT -> parse(call);
        };
    }

    private static BigDecimal decimal(Invocation call, int index) {
        limit(call.string(index).length());
        BigDecimal decimal = new BigDecimal(call.string(index));
        limit(Math.abs((long) decimal.scale()));
        return decimal;
    }

    private static MathContext rounding(Invocation call, int index) {
        limit(call.integer(index));
        return new MathContext(call.position(index), RoundingMode.valueOf(call.string(index + 1)));
    }

    /** APOC first rounds to precision × 10^precision digits, which only at 1 is fewer than an integer has. */
    private static long wholePart(Invocation call) {
        MathContext given = rounding(call, 1);
        int digits = given.getPrecision() > 4 ? 0 : given.getPrecision() * (int) Math.pow(10, given.getPrecision());
        return decimal(call, 0)
                .round(new MathContext(digits, given.getRoundingMode()))
                .toBigInteger()
                .longValueExact();
    }

    private static void limit(long digits) {
        if (digits > MAX_DIGITS) {
            throw new IllegalArgumentException("A decimal may have at most " + MAX_DIGITS + " digits");
        }
    }

    private static Value format(Invocation call) {
        if (call.value(0) instanceof IntegerValue integer) {
            return toValue(decimalFormat(call).format(integer.value()));
        }
        return call.value(0) instanceof FloatValue real
                ? toValue(decimalFormat(call).format(real.value()))
                : NULL;
    }

    private Value parse(Invocation call) {
        Number number = decimalFormat(call).parse(call.string(0), new ParsePosition(0));
        if (number == null) {
            return NULL;
        }
        return this == PARSE_INT ? toValue(number.longValue()) : toValue(number.doubleValue());
    }

    private static DecimalFormat decimalFormat(Invocation call) {
        String pattern = Read.stringOrEmpty(call.value(1), "pattern");
        String language = Read.stringOrEmpty(call.value(2), "language");
        return new DecimalFormat(
                pattern.isBlank() ? "#,##0.###" : pattern,
                DecimalFormatSymbols.getInstance(
                        language.isBlank() ? Locale.ENGLISH : Locale.forLanguageTag(language)));
    }
}
