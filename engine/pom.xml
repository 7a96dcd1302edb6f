<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.chunkscope</groupId>
    <artifactId>chunkscope-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>chunkscope-engine</artifactId>
  <name>Chunkscope engine</name>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- Not in module-info.java, or every game would be warned that the Vector API is incubating. -->
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=dev.chunkscope.engine=jdk.incubator.vector</arg>
                <arg>-Xlint:-incubating</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>garbage</excludedGroups>
            </configuration>
          </execution>
          <!-- A second JVM, with the SIMD kernels. Its JIT compiler has met no misuse and works in the
               foreground, so what it inlines does not depend on the machine's load. -->
          <execution>
            <id>with-vectors</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>--add-modules=jdk.incubator.vector -Xbatch</argLine>
              <groups>spans,garbage</groups>
              <reportNameSuffix>vectors</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
