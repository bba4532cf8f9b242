import asyncio
import socket

from viuda.web.server.windows_loop import WindowsLoop


class ResetTwice(socket.socket):
    resets = 2

    def accept(self):
        if self.resets:
            self.resets -= 1
            raise ConnectionResetError
        return super().accept()


class Greeting(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hola")
        transport.close()


def test_a_connection_that_is_reset_as_it_is_accepted_leaves_the_listener_open():
    async def visit(listener):
        server = await asyncio.get_running_loop().create_server(Greeting, sock=listener)
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        said = await asyncio.wait_for(reader.read(), 30)
        writer.close()
        server.close()
        await server.wait_closed()
        return said

    with ResetTwice() as listener, asyncio.Runner(loop_factory=WindowsLoop) as runner:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        assert (runner.run(visit(listener)), listener.resets) == (b"hola", 0)
