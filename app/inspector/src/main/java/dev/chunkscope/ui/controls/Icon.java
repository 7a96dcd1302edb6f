package dev.chunkscope.ui.controls;

import dev.chunkscope.census.TypeInfo;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The window's icons, by what they mean. */
public enum Icon {
  OPEN(MaterialDesignF.FOLDER_OPEN_OUTLINE),
  BUILD_FOLDER(MaterialDesignF.FOLDER_COG_OUTLINE),
  FILE(MaterialDesignF.FILE_OUTLINE),
  DROP(MaterialDesignT.TRAY_ARROW_DOWN),
  SAVE(MaterialDesignC.CONTENT_SAVE_OUTLINE),
  EXPORT(MaterialDesignE.EXPORT_VARIANT),
  COPY(MaterialDesignC.CONTENT_COPY),
  ADD(MaterialDesignP.PLUS),
  CLOSE(MaterialDesignC.CLOSE),
  SWAP(MaterialDesignS.SWAP_HORIZONTAL),
  START(MaterialDesignH.HOME_OUTLINE),
  BACK(MaterialDesignA.ARROW_LEFT),
  FORWARD(MaterialDesignA.ARROW_RIGHT),
  RESET(MaterialDesignR.RESTART),
  PLAY(MaterialDesignP.PLAY),
  PAUSE(MaterialDesignP.PAUSE),
  STEP(MaterialDesignS.SKIP_NEXT),
  STEP_SYSTEM(MaterialDesignD.DEBUG_STEP_OVER),
  RUN_UNTIL(MaterialDesignF.FLAG_CHECKERED),
  FILTER(MaterialDesignM.MAGNIFY),
  HELP(MaterialDesignH.HELP_CIRCLE_OUTLINE),
  INFO(MaterialDesignI.INFORMATION_OUTLINE),
  WARNING(MaterialDesignA.ALERT),
  ERROR(MaterialDesignA.ALERT_CIRCLE),
  HEALTHY(MaterialDesignC.CHECK_CIRCLE),
  EXPANDED(MaterialDesignC.CHEVRON_DOWN),
  COLLAPSED(MaterialDesignC.CHEVRON_RIGHT),
  ASCENDING(MaterialDesignM.MENU_UP),
  DESCENDING(MaterialDesignM.MENU_DOWN),
  ZOOM_IN(MaterialDesignM.MAGNIFY_PLUS_OUTLINE),
  ZOOM_OUT(MaterialDesignM.MAGNIFY_MINUS_OUTLINE),
  SHOW(MaterialDesignE.EYE_OUTLINE),
  WORLD(MaterialDesignE.EARTH),
  FAMILY(MaterialDesignT.TAG_MULTIPLE_OUTLINE),
  PREFAB(MaterialDesignP.PACKAGE_VARIANT_CLOSED),
  ARCHETYPES(MaterialDesignS.SHAPE_OUTLINE),
  FINDINGS(MaterialDesignL.LIGHTBULB_ON_OUTLINE),
  CHUNKS(MaterialDesignV.VIEW_GRID_OUTLINE),
  ENTITIES(MaterialDesignS.SCATTER_PLOT_OUTLINE),
  PIN(MaterialDesignP.PIN_OUTLINE),
  LOCATE(MaterialDesignC.CROSSHAIRS_GPS),
  WHOLE_SCENE(MaterialDesignF.FIT_TO_SCREEN_OUTLINE),
  LESSON(MaterialDesignS.SCHOOL_OUTLINE),
  SHARED(MaterialDesignS.SHARE_VARIANT_OUTLINE),
  BUFFERS(MaterialDesignC.CODE_BRACKETS),
  WHAT_IF(MaterialDesignF.FLASK_OUTLINE),
  COMPARE(MaterialDesignC.COMPARE_HORIZONTAL),
  TIMELINE(MaterialDesignC.CHART_TIMELINE_VARIANT),
  ID(MaterialDesignP.POUND),
  DATA(MaterialDesignC.CUBE_OUTLINE),
  TAG(MaterialDesignT.TAG_OUTLINE),
  MANAGED(MaterialDesignL.LINK_VARIANT);

  @SuppressWarnings("ImmutableEnumChecker") // Every Ikon here is an enum constant.
  private final Ikon glyph;

  Icon(Ikon glyph) {
    this.glyph = glyph;
  }

  /** The icon of a type's kind. */
  public static Icon of(TypeInfo type) {
    return type.kind()
        .map(
            kind ->
                switch (kind) {
                  case DATA -> DATA;
                  case TAG -> TAG;
                  case SHARED -> SHARED;
                  case BUFFER -> BUFFERS;
                  case CHUNK -> CHUNKS;
                  case MANAGED -> MANAGED;
                })
        .orElse(HELP);
  }

  public FontIcon node() {
    return new FontIcon(glyph);
  }

  /** Turns an icon node into this icon. */
  public void applyTo(FontIcon node) {
    node.setIconCode(glyph);
  }
}
