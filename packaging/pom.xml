<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.chunkscope</groupId>
    <artifactId>chunkscope-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>chunkscope-packaging</artifactId>
  <packaging>pom</packaging>
  <name>Chunkscope installer</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- -DimageOnly stops at the app image. -->
    <imageOnly>false</imageOnly>
    <launcher.phase>none</launcher.phase>
    <main>dev.chunkscope.app/dev.chunkscope.launch.Main</main>
    <!-- The JVM uses an AOT cache only under the module options with which it was trained. -->
    <module.options>--enable-native-access=javafx.graphics --add-exports=javafx.base/com.sun.javafx.event=org.controlsfx.controls</module.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.chunkscope</groupId>
      <artifactId>chunkscope-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <!-- Neither jlink nor jpackage writes over its earlier output. -->
          <execution>
            <id>start-afresh</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/work/modules</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>runtime</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/jlink</executable>
              <!-- The certificates are the build machine's, and the app makes no connections. -->
              <commandlineArgs>
                --module-path target/work/modules --add-modules dev.chunkscope.app
                --no-header-files --no-man-pages --generate-cds-archive
                --exclude-files=**/cacerts
                --output target/work/runtime
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>aot-cache</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${project.build.directory}/work/runtime/bin/java</executable>
              <workingDirectory>${project.build.directory}/work/app</workingDirectory>
              <!-- Cached adapters are machine code for this processor, so they are left out. -->
              <commandlineArgs>
                -XX:AOTCacheOutput=chunkscope.aot -Xlog:aot=error
                -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching
                ${module.options} --module dev.chunkscope.app/dev.chunkscope.launch.Training
                ../../../training/commands.txt
              </commandlineArgs>
              <outputFile>${project.build.directory}/work/training.txt</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>app-image</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/jpackage</executable>
              <!-- The JVM logs to standard output, where a word about the cache would spoil JSON. -->
              <commandlineArgs>
                --type app-image --name chunkscope --app-version ${project.version} --dest target
                --runtime-image target/work/runtime --input target/work/app --module ${main}
                --java-options "${module.options} -XX:AOTCache=$APPDIR/chunkscope.aot -Xlog:disable"
                ${image.options}
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>linux-launcher</id>
            <phase>${launcher.phase}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>install</executable>
              <commandlineArgs>linux/launcher target/chunkscope/bin/chunkscope</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>installer</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${imageOnly}</skip>
              <environmentVariables>
                <!-- The default level takes minutes. -->
                <DPKG_DEB_COMPRESSOR_LEVEL>1</DPKG_DEB_COMPRESSOR_LEVEL>
              </environmentVariables>
              <executable>${java.home}/bin/jpackage</executable>
              <commandlineArgs>
                --name chunkscope --app-version ${project.version} --dest target --vendor Chunkscope
                --description "Shows where an ECS world's chunk memory goes"
                --file-associations world.properties
                ${installer.options}
              </commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
      </activation>
      <properties>
        <launcher.phase>package</launcher.phase>
        <image.options>--icon linux/chunkscope.png</image.options>
        <installer.options>
          --type deb --app-image target/chunkscope --resource-dir linux --linux-shortcut
          --linux-app-category devel
          --linux-package-deps "libgtk-3-0, libxtst6, fonts-dejavu-core"
        </installer.options>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <image.options>--icon windows/chunkscope.ico --win-console --add-launcher chunkscope-window=windows/window.properties</image.options>
        <installer.options>--type msi --app-image target/chunkscope --win-dir-chooser</installer.options>
      </properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <image.options>--icon macos/chunkscope.icns --mac-package-identifier dev.chunkscope --file-associations world.properties</image.options>
        <installer.options>--type dmg --app-image target/chunkscope.app</installer.options>
      </properties>
    </profile>
  </profiles>
</project>
