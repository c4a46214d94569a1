package org.ontograph.compat.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Value;

/** Text as bytes, codes and digests. */
enum ApocEncoding implements FunctionDefinition.OfScalar {
    BASE64_DECODE("apoc.text.base64Decode(text :: STRING) :: STRING", "Reads Base64 as UTF-8 text."),
    BASE64_ENCODE("apoc.text.base64Encode(text :: STRING) :: STRING", "The UTF-8 bytes of a text in Base64."),
    BASE64_URL_DECODE("apoc.text.base64UrlDecode(url :: STRING) :: STRING", "Reads the Base64 of URLs as UTF-8 text."),
    BASE64_URL_ENCODE(
            "apoc.text.base64UrlEncode(url :: STRING) :: STRING", "The UTF-8 bytes of a text in the Base64 of URLs."),
    BYTE_COUNT(
            "apoc.text.byteCount(text :: STRING, charset = 'UTF-8' :: STRING) :: INTEGER",
            "The size of a text in bytes."),
    BYTES(
            "apoc.text.bytes(text :: STRING, charset = 'UTF-8' :: STRING) :: LIST<ANY>",
            "The bytes of a text, from 0 to 255."),
    CHAR_AT("apoc.text.charAt(text :: STRING, index :: INTEGER) :: INTEGER", "The UTF-16 code at a position."),
    CODE("apoc.text.code(codepoint :: INTEGER) :: STRING", "The character that has a UTF-16 code."),
    FINGERPRINT(
            "apoc.hashing.fingerprint(object? :: ANY, excludedPropertyKeys? = [] :: LIST<STRING>) :: STRING",
            "An MD5 digest of a value's content, whatever the ids of its entities."),
    HEX_CHAR_AT(
            "apoc.text.hexCharAt(text :: STRING, index :: INTEGER) :: STRING",
            "The UTF-16 code at a position, in hex."),
    HEX_VALUE("apoc.text.hexValue(value :: INTEGER) :: STRING", "An integer in hex, in 4, 8 or 16 digits."),
    MD5("apoc.util.md5(values :: LIST<ANY>) :: STRING", "The MD5 digest of values joined as text."),
    SHA_1("apoc.util.sha1(values :: LIST<ANY>) :: STRING", "The SHA-1 digest of values joined as text."),
    SHA_256("apoc.util.sha256(values :: LIST<ANY>) :: STRING", "The SHA-256 digest of values joined as text."),
    SHA_384("apoc.util.sha384(values :: LIST<ANY>) :: STRING", "The SHA-384 digest of values joined as text."),
    SHA_512("apoc.util.sha512(values :: LIST<ANY>) :: STRING", "The SHA-512 digest of values joined as text."),
    URL_DECODE("apoc.text.urldecode(text :: STRING) :: STRING", "Reads the escapes of a URL's query."),
    URL_ENCODE("apoc.text.urlencode(text :: STRING) :: STRING", "Escapes a text for a URL's query.");

    private final FunctionDeclaration declaration;

    ApocEncoding(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case BASE64_DECODE -> toValue(new String(Base64.getDecoder().decode(call.string(0)), UTF_8));
            case BASE64_ENCODE ->
                toValue(Base64.getEncoder().encodeToString(call.string(0).getBytes(UTF_8)));
            case BASE64_URL_DECODE -> toValue(new String(Base64.getUrlDecoder().decode(call.string(0)), UTF_8));
            case BASE64_URL_ENCODE ->
                toValue(Base64.getUrlEncoder().encodeToString(call.string(0).getBytes(UTF_8)));
            case BYTE_COUNT -> toValue(bytes(call).length);
            case BYTES -> unsigned(bytes(call), call);
            case CHAR_AT -> hasPosition(call) ? toValue(unitAt(call)) : NULL;
            case CODE ->
                Character.isBmpCodePoint(call.position(0)) ? toValue(Character.toString(call.position(0))) : NULL;
            case FINGERPRINT -> toValue(new Fingerprint(Set.copyOf(call.strings(1)), call.guard()).of(call.value(0)));
            case HEX_CHAR_AT -> hasPosition(call) ? hex(unitAt(call)) : NULL;
            case HEX_VALUE -> hex(call.integer(0));
            case MD5, SHA_1, SHA_256, SHA_384, SHA_512 -> digest(name().replace('_', '-'), call);
            case URL_DECODE -> toValue(URLDecoder.decode(call.string(0), UTF_8));
            case URL_ENCODE -> toValue(URLEncoder.encode(call.string(0), UTF_8));
        };
    }

    private static byte[] bytes(Invocation call) {
        return call.string(0).getBytes(Charset.forName(call.string(1)));
    }

    private static Value unsigned(byte[] bytes, Invocation call) {
        call.requireList(bytes.length);
        return toValue(IntStream.range(0, bytes.length)
                .mapToObj(i -> toValue(Byte.toUnsignedLong(bytes[i])))
                .toList());
    }

    private static boolean hasPosition(Invocation call) {
        return call.position(1) >= 0 && call.position(1) < call.string(0).length();
    }

    private static long unitAt(Invocation call) {
        return call.string(0).charAt(call.position(1));
    }

    private static Value hex(long value) {
        int digits = value > 0xFFFF_FFFFL ? 16 : value > 0xFFFF || value < 0 ? 8 : 4;
        return toValue(HexFormat.of().withUpperCase().toHexDigits(value, digits));
    }

    private static Value digest(String algorithm, Invocation call) {
        MessageDigest digest = DigestUtils.getDigest(algorithm);
        for (Value value : call.list(0)) {
            call.guard().poll();
            DigestUtils.updateDigest(digest, value.isNull() ? "" : JavaText.of(value));
        }
        return toValue(HexFormat.of().formatHex(digest.digest()));
    }
}
