package org.ontograph.bolt.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.packstream.Frames;

/** Agrees on a version, which it passes on, and from then on passes on the bytes of each whole message. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
final class BoltDecoder extends ByteToMessageDecoder {
    private static final int MAGIC = 0x6060B017;
    private static final int OFFERS = 4;

    /** The offer by which a client asks for all our versions, as those after 5.8 are agreed. */
    private static final int MANIFEST = 0x01FF;

    private static final int LONGEST_VARINT = 10;

    private enum State {
        HANDSHAKE,
        /** The client picks among the versions of our manifest. */
        CHOICE,
        MESSAGES,
        REFUSED
    }

    private final IntSupplier maxMessageBytes;
    private State state = State.HANDSHAKE;
    private ByteArrayOutputStream message = new ByteArrayOutputStream();

    BoltDecoder(IntSupplier maxMessageBytes) {
        this.maxMessageBytes = maxMessageBytes;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        switch (state) {
            case HANDSHAKE -> handshake(context, in, out);
            case CHOICE -> choice(context, in, out);
            case MESSAGES -> frame(in, out);
            case REFUSED -> in.skipBytes(in.readableBytes());
        }
    }

    private void handshake(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        if (in.readableBytes() >= Integer.BYTES && in.getInt(in.readerIndex()) != MAGIC) {
            state = State.REFUSED;
            context.close();
        } else if (in.readableBytes() >= Integer.BYTES * (1 + OFFERS)) {
            in.skipBytes(Integer.BYTES);
            int[] offers = IntStream.generate(in::readInt).limit(OFFERS).toArray();
            int accepted = Arrays.stream(offers)
                    .filter(offer ->
                            offer == MANIFEST || BoltVersion.choose(offer).isPresent())
                    .findFirst()
                    .orElse(0);
            if (accepted == MANIFEST) {
                context.writeAndFlush(manifest());
                state = State.CHOICE;
                return;
            }
            Optional<BoltVersion> version = BoltVersion.choose(accepted);
            ChannelFuture answered = context.writeAndFlush(
                    Unpooled.copyInt(version.map(BoltVersion::encode).orElse(0)));
            state = version.isPresent() ? State.MESSAGES : State.REFUSED;
            version.ifPresentOrElse(out::add, () -> answered.addListener(ChannelFutureListener.CLOSE));
        }
    }

    /** Our versions after their number, and no capabilities. */
    private static ByteBuf manifest() {
        List<Integer> versions = BoltVersion.offers();
        ByteBuf manifest = Unpooled.buffer().writeInt(MANIFEST).writeByte(versions.size());
        versions.forEach(manifest::writeInt);
        return manifest.writeByte(0);
    }

    /** A version, and the capabilities as a number whose last byte alone lacks the high bit. */
    private void choice(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        int length = Integer.BYTES + 1;
        while (length <= in.readableBytes()
                && in.getByte(in.readerIndex() + length - 1) < 0
                && length < Integer.BYTES + LONGEST_VARINT) {
            length++;
        }
        if (length <= in.readableBytes()) {
            Optional<BoltVersion> version =
                    BoltVersion.choose(in.readSlice(length).readInt());
            state = version.isPresent() ? State.MESSAGES : State.REFUSED;
            version.ifPresentOrElse(out::add, context::close);
        }
    }

    private void frame(ByteBuf in, List<Object> out) {
        if (in.readableBytes() < Frames.HEADER_BYTES) {
            return;
        }
        int size = in.getUnsignedShort(in.readerIndex());
        int limit = maxMessageBytes.getAsInt();
        if (size > limit - message.size()) {
            state = State.REFUSED;
            in.skipBytes(in.readableBytes());
            message = new ByteArrayOutputStream();
            out.add(Status.REQUEST_INVALID.exception(
                    "The message is larger than the limit of " + limit + " bytes. Send its data in smaller batches."));
        } else if (in.readableBytes() >= Frames.HEADER_BYTES + size) {
            in.skipBytes(Frames.HEADER_BYTES);
            message.writeBytes(ByteBufUtil.getBytes(in.readSlice(size)));
            // An empty frame that ends no message only keeps the connection alive.
            if (size == 0 && message.size() > 0) {
                out.add(message.toByteArray());
                message = new ByteArrayOutputStream();
            }
        }
    }
}
