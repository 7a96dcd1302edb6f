package dev.chunkscope.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.source.Packing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GzipTest {
  @Test
  void whatUnpacksPastTheLimitIsRefusedBeforeItsEnd(@TempDir Path folder) throws IOException {
    InputFile file =
        InputFile.of(Files.write(folder.resolve("a.gz"), Packing.gzip(new byte[1 << 20])));
    List<Long> unpacked = new ArrayList<>();

    assertThat(Gzip.unpacked(file, 1 << 20, Progress.NONE).size()).isEqualTo(1 << 20);
    assertThatThrownBy(() -> Gzip.unpacked(file, 1 << 17, (_, done, _) -> unpacked.add(done)))
        .hasMessageContaining("would unpack to more than 128.0 KiB");
    assertThat(unpacked).isNotEmpty().allMatch(done -> done <= 1 << 14);
  }
}
