package dev.chunkscope.ui.shell;

import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;

/** The window's icon: four chunks, of which one is nearly empty. */
final class Logo {
  private static final int SIDE = 64;
  private static final int FULL = 0xFF2B7BD6;
  private static final int THIN = 0xFFD9661F;
  private static final int EMPTY = 0x55D9661F;

  private Logo() {}

  static Image image() {
    WritableImage image = new WritableImage(SIDE, SIDE);
    int half = SIDE / 2;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        if (Math.min(x % half, y % half) >= 2 && Math.max(x % half, y % half) < half - 2) {
          int thin = y > SIDE - 11 ? THIN : EMPTY;
          image.getPixelWriter().setArgb(x, y, Math.min(x, y) >= half ? thin : FULL);
        }
      }
    }
    return image;
  }
}
